def attacked(stack, col):
    row = len(stack)
    for r in range(row):
        if stack[r] == col or abs(stack[r] - col) == row - r:
            return True
    return False


def solve(n):
    # 재귀 대신 스택 사용
    stack = []
    col = 0
    while len(stack) < n:
        while col < n and attacked(stack, col):
            col += 1
        if col < n:
            stack.append(col)
            col = 0
        elif stack:
            col = stack.pop()
        else:
            return None
    return stack
