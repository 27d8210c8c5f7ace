from itertools import permutations
def solve(n):
    return sum(
        len({c + r for r, c in enumerate(at)}) == len({c - r for r, c in enumerate(at)}) == n
        for at in permutations(range(n))
    )
