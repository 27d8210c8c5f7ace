cnt = 0


def attack(q, r, c):
    for i in range(r):
        if q[i] == c or r - i == abs(c - q[i]):
            return True
    return False


def bt(q, r, n):
    global cnt
    if r == n:
        return True
    for c in range(n):
        cnt += 1
        if attack(q, r, c):
            continue
        q.append(c)
        if bt(q, r + 1, n):
            return True
        q.pop()
    return False


def solve(n):
    global cnt
    cnt = 0
    bt([], 0, n)
    return cnt
