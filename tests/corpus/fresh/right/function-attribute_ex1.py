def promising(i):
    k, switch = 1, True
    while k < i and switch:
        if col[i] == col[k] or abs(col[i] - col[k]) == i - k:
            switch = False
        k += 1
    return switch

def queens(i):
    if promising(i):
        if i == N:
            queens.hits += 1
        else:
            for col[i + 1] in range(1, N + 1):
                queens(i + 1)

queens.hits = 0
N = int(open(0).read())
col = [0] * (N + 1)
queens(0)
print(queens.hits)
