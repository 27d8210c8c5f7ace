def solve(n):
    stack = [()]
    while stack:
        queens = stack.pop()
        if len(queens) == n:
            return list(queens)
        for col in range(n):
            if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
                stack.append(queens + (col,))
    return None
