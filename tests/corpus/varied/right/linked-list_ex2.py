def safe(node, col):
    gap = 1
    while node:
        other, node = node
        if abs(other - col) in (0, gap):
            return False
        gap += 1
    return True

def listed(node):
    return listed(node[1]) + [node[0]] if node else []

def solutions(n, left, node):
    if left == 0:
        yield node
        return
    for child in ((c, node) for c in range(n) if safe(node, c)):
        yield from solutions(n, left - 1, child)

def solve(n):
    return listed(next(solutions(n, n, None), None))
