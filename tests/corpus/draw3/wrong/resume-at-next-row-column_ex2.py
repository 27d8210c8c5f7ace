def can_put(stack, c):
    r = len(stack)
    for i in range(r):
        if stack[i] == c or abs(stack[i] - c) == r - i:
            return False
    return True


def solve(n):
    stack = []
    c = 0
    while len(stack) < n:
        while c < n and not can_put(stack, c):
            c += 1
        if c < n:
            stack.append(c)
        elif stack:
            c = stack.pop() + 1
        else:
            return None
    return stack
