import grader


def solve(cost):
    n = len(cost)
    visited = [True] + [False] * (n - 1)
    totals = []

    def go(stop, here, total):
        if stop == n:
            if cost[here][0]:
                totals.append(total + cost[here][0])
            return
        for city in range(n):
            if not visited[city] and cost[here][city]:
                grader.place(stop, city)
                visited[city] = True
                go(stop + 1, city, total + cost[here][city])
                visited[city] = False
                grader.remove(stop, city)

    go(1, 0, 0)
    return min(totals, default=-1)
