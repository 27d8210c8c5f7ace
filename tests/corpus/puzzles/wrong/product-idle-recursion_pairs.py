from itertools import permutations


def backtrack(depth, path):
    if depth == 0:
        return True
    for choice in range(2):
        path.append(choice)
        backtrack(depth - 1, path)
        path.pop()
    return False


def lay_out(order):
    row = [0] * (2 * len(order))
    for k in order:
        p = row.index(0)
        if p + k + 1 >= len(row) or row[p + k + 1]:
            return None
        row[p] = row[p + k + 1] = k
    return row


def solve(numbers):
    backtrack(len(numbers), [])
    return next(filter(None, map(lay_out, permutations(numbers))), None)
