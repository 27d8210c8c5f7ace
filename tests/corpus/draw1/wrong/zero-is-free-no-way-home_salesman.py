def solve(cost):
    N = len(cost)
    order = [0] * N
    check = [0] * N
    prices = []

    # 순열을 만든 다음 비용 계산
    def perm(k):
        if k == N:
            if cost[order[N - 1]][0] == 0:
                return
            s = 0
            for i in range(N - 1):
                s += cost[order[i]][order[i + 1]]
            prices.append(s)
        else:
            for i in range(1, N):
                if check[i] == 0:
                    check[i] = 1
                    order[k] = i
                    perm(k + 1)
                    check[i] = 0

    perm(1)
    if prices == []:
        return -1
    return min(prices)
