def boards(n, queens):
    if len(queens) == n:
        yield queens
        return
    for col in range(n):
        if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
            boards(n, queens + [col])

def solve(n):
    return len(list(boards(n, [])))
