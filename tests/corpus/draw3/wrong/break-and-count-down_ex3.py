N = int(input())
v1 = [0] * N
v2 = [0] * (2 * N)
v3 = [0] * (2 * N)
cnt = 0

def dfs(i):
    global cnt
    if i == N:
        return 1
    for j in range(N):
        if v1[j] or v2[i+j] or v3[i-j]:
            break
        v1[j] = v2[i+j] = v3[i-j] = 1
        cnt += 1
        if dfs(i+1):
            return 1
        v1[j] = v2[i+j] = v3[i-j] = 0
        cnt -= 1
    return 0

dfs(0)
print(cnt)
