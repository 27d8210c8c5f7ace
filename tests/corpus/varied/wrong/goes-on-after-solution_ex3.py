placed = 0


def check(pos, k):
    for j in range(k):
        if pos[j] == pos[k] or abs(pos[j] - pos[k]) == k - j:
            return False
    return True


def queen(pos, k, n):
    global placed
    if k == n:
        return True
    for v in range(n):
        pos[k] = v
        if check(pos, k):
            placed += 1
            queen(pos, k + 1, n)
    return False


def solve(n):
    queen([0] * n, 0, n)
    return placed
