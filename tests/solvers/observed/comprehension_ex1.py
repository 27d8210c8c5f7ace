safe = lambda at, col: all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at))
count = lambda n, at: 1 if len(at) == n else sum(count(n, at + [c]) for c in range(n) if safe(at, c))
def solution(n):
    return count(n, [])
