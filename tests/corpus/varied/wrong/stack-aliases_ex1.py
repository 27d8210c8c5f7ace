def solve(n):
    count = 0
    stack = [[]]
    while stack:
        queens = stack.pop()
        row = len(queens)
        if row == n:
            count += 1
            continue
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
                queens.append(col)
                stack.append(queens)
    return count
