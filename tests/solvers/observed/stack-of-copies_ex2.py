def solve(n):
    waiting = [[]]
    while waiting:
        at = waiting.pop()
        if len(at) == n:
            return at
        for col in reversed(range(n)):
            if all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
                waiting.append(at + [col])
