def solve(n):
    return search(n, frozenset(), frozenset(), frozenset())[1]


def search(n, cols, ups, downs):
    row = len(cols)
    if row == n:
        return True, 0
    spent, col, done = 0, -1, False
    while not done and (col := col + 1) < n:
        if col in cols or row + col in ups or row - col in downs:
            continue
        done, more = search(n, cols | {col}, ups | {row + col}, downs | {row - col})
        spent += 1 + more
    return done, spent
