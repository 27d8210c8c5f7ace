def check(rows, x):
    for i in range(x):
        if rows[x] == rows[i] or abs(rows[x] - rows[i]) == x - i:
            return False
        else:
            return True
    return True

def dfs(x):
    global answer
    if x == n:
        answer += 1
        return
    for i in range(n):
        rows[x] = i
        if check(rows, x):
            dfs(x + 1)

n = int(input())
rows = [0] * n
answer = 0
dfs(0)
print(answer)
