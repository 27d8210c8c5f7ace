def solve(n):
    async def count(board):
        if len(board) == n:
            return 1
        total = 0
        for col in range(n):
            if all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board)):
                total += await count(board + [col])
        return total
    try:
        count([]).send(None)
    except StopIteration as done:
        return done.value
