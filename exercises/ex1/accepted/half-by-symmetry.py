import grader


def count(n, board, columns):
    row = len(board)
    if row == n:
        return 1
    total = 0
    for col in columns:
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(board)):
            grader.place(row, col)
            total += count(n, board + [col], range(n))
            grader.remove(row, col)
    return total


def solve(n):
    total = 2 * count(n, [], range(n // 2))
    return total + count(n, [], [n // 2]) if n % 2 else total
