def check(q, r):
    for i in range(r):
        if q[i] == q[r] or abs(q[i] - q[r]) == r - i:
            return False
    return True


def queens(q, r):
    if r == len(q):
        return True
    for c in range(len(q)):
        q[r] = c
        if check(q, r) and queens(q, r + 1):
            return True
    return False


def solve(n):
    q = [0] * n
    if queens(q, 1):
        return q
    return None
