import sys
sys.setrecursionlimit(100000)


def forward(n, qs, c):
    if len(qs) == n:
        return qs
    while c < n and any(abs(c - q) in (0, len(qs) - r) for r, q in enumerate(qs)):
        c += 1
    return forward(n, qs + [c], 0) if c < n else back(n, qs)


def back(n, qs):
    return forward(n, qs[:-1], qs[-1] + 1) if qs else None


def solve(n):
    return forward(n, [], 0)
