def extend(row, left):
    if len(left) == 0:
        return row
    k = left[0]
    for p in range(len(row) - k - 1):
        if row[p] or row[p + k + 1]:
            continue
        new_row = row
        new_row[p] = k
        new_row[p + k + 1] = k
        result = extend(new_row, left[1:])
        if result is not None:
            return result
    return None


def solve(numbers):
    return extend([0] * (2 * len(numbers)), numbers)
