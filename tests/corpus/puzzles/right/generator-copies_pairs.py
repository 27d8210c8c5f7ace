def rows(row, left):
    if not left:
        yield row
        return
    gap = row.index(None)
    for k in left:
        far = gap + k + 1
        if far < len(row) and row[far] is None:
            longer = row[:]
            longer[gap] = longer[far] = k
            yield from rows(longer, [x for x in left if x != k])


def solve(numbers):
    return next(rows([None] * (2 * len(numbers)), list(numbers)), None)
