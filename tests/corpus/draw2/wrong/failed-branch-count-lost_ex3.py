def free_columns(n, queens):
    row = len(queens)
    banned = set()
    for r, c in enumerate(queens):
        banned |= {c, c + (row - r), c - (row - r)}
    return [c for c in range(n) if c not in banned]


def search(n, queens):
    """(찾았는지, 놓은 횟수)를 반환"""
    if len(queens) == n:
        return True, 0
    count = 0
    for c in free_columns(n, queens):
        count += 1
        found, below = search(n, queens + (c,))
        if found:
            count += below
            return True, count
    return False, count


def solve(n):
    return search(n, ())[1]
