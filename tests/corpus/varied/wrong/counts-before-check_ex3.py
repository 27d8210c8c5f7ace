count = 0

def go(q, n):
    global count
    if len(q) == n:
        return True
    for col in range(n):
        count += 1
        if all(c != col and abs(c - col) != len(q) - r for r, c in enumerate(q)):
            if go(q + [col], n):
                return True
    return False

def solve(n):
    go([], n)
    return count
