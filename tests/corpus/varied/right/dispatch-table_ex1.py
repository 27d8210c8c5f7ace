def solve(n):
    def finished(board):
        return 1
    def unfinished(board):
        total = 0
        for col in range(n):
            if all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board)):
                total += handlers[len(board) + 1 == n](board + [col])
        return total
    handlers = {True: finished, False: unfinished}
    return unfinished([])
