def arrangements(row, numbers, i):
    if i == len(numbers):
        yield row
        return
    k = numbers[i]
    for p in range(len(row) - k - 1):
        if not row[p] and not row[p + k + 1]:
            row[p] = row[p + k + 1] = k
            yield from arrangements(row, numbers, i + 1)
            row[p] = row[p + k + 1] = 0


def solve(numbers):
    found = list(arrangements([0] * (2 * len(numbers)), numbers, 0))
    return found[0] if found else None
