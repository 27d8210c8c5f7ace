def fits(stack, col):
    row = len(stack)
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(stack))


def solve(n):
    stack = []
    col = 0
    count = 0
    while len(stack) < n:
        if col == n:
            col = stack.pop()
        elif fits(stack, col):
            stack.append(col)
            count += 1
            col = 0
        else:
            col += 1
    return count
