from itertools import product


def solve(n):
    def rest(free, y):
        return y == n or sum(
            rest([(i, j) for i, j in free if i != y and j != x and abs(i - y) != abs(j - x)], y + 1)
            for r, x in free if r == y
        )

    return int(rest(list(product(range(n), repeat=2)), 0))
