def solve(cost, budget):
    n = len(cost)
    taken = [False] * n
    answer = [0] * n

    def assign(w, spent):
        if w == n:
            return True
        for j in range(n):
            if taken[j] or cost[w][j] == 0:
                continue
            if cost[w][j] > budget:
                continue
            taken[j] = True
            answer[w] = j
            if assign(w + 1, spent + cost[w][j]):
                return True
            taken[j] = False
        return False

    return answer if assign(0, 0) else None
