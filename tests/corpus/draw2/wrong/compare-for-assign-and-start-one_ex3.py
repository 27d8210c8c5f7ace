def solve(n):
    state = {"count": 1}
    used = [0] * n
    plus = [0] * (2 * n - 1)
    minus = [0] * (2 * n - 1)
    put_queen(0, n, used, plus, minus, state)
    return state["count"]


def put_queen(y, n, used, plus, minus, state):
    if y == n:
        return True
    for x in range(n):
        if used[x] == 0 and plus[y + x] == 0 and minus[y - x + n - 1] == 0:
            used[x] = 1
            plus[y + x] = 1
            minus[y - x + n - 1] = 1
            state["count"] += 1
            if put_queen(y + 1, n, used, plus, minus, state):
                return True
            used[x] == 0
            plus[y + x] = 0
            minus[y - x + n - 1] = 0
    return False
