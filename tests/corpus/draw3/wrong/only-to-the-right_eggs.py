n = int(input())
S, W = [], []
for _ in range(n):
    a, b = map(int, input().split())
    S.append(a)
    W.append(b)

res = 0

def back(idx):
    global res
    if idx == n:
        res = max(res, sum(1 for x in S if x <= 0))
        return
    hit = False
    if S[idx] > 0:
        for j in range(idx + 1, n):
            if j == idx or S[j] <= 0:
                continue
            hit = True
            S[idx] -= W[j]
            S[j] -= W[idx]
            back(idx + 1)
            S[idx] += W[j]
            S[j] += W[idx]
    if not hit:
        back(idx + 1)

back(0)
print(res)
