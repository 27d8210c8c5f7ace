n = int(input())
row = [0] * n
ans = 0


def promising(x):
    for i in range(x):
        if row[x] == row[i] or abs(row[x] - row[i]) == x - i:
            return False
        return True
    return True


def dfs(x):
    global ans
    if x == n:
        ans += 1
        return
    for i in range(n):
        row[x] = i
        if promising(x):
            dfs(x + 1)


dfs(0)
print(ans)
