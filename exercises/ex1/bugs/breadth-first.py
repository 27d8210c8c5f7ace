def solve(n):
    boards = [[]]
    for row in range(n):
        longer = []
        for board in boards:
            for col in range(n):
                if all(abs(col - other) not in (0, row - r) for r, other in enumerate(board)):
                    longer.append(board + [col])
        boards = longer
    return len(boards)
