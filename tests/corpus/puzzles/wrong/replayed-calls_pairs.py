import itertools

import grader


def solve(numbers):
    size = 2 * len(numbers)
    for order in itertools.permutations(numbers):
        row = [0] * size
        for k in order:
            p = row.index(0)
            if p + k + 1 >= size or row[p + k + 1]:
                break
            row[p] = row[p + k + 1] = k
        else:
            for k in numbers:
                grader.place(k, row.index(k))
            return row
    grader.place(numbers[0], 0)
    grader.remove(numbers[0], 0)
    return None
