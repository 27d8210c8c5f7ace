from itertools import permutations


def solve(n):
    return sum(
        len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n
        for p in permutations(range(n))
    )
