def clash(a_row, a_col, b_row, b_col):
    if a_col == b_col:
        return True
    return abs(a_row - b_row) == 1 and abs(a_col - b_col) == 1


def solve(n, queens=()):
    row = len(queens)
    if row == n:
        return 1
    answer = 0
    for col in range(n):
        if not any(clash(r, c, row, col) for r, c in enumerate(queens)):
            answer += solve(n, queens + (col,))
    return answer
