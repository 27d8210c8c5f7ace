from collections import deque
def solve(n):
    waiting, ways = deque([()]), 0
    while waiting:
        at = waiting.popleft()
        ways += len(at) == n
        for col in range(n):
            if all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
                waiting.append((*at, col))
    return ways
