import grader

n = int(input())
eggs = [list(map(int, input().split())) for _ in range(n)]
strength = [egg[0] for egg in eggs]
weight = [egg[1] for egg in eggs]
best = 0


def pick(held):
    global best
    if held == n:
        best = max(best, sum(left <= 0 for left in strength))
        return
    if strength[held] <= 0 or sum(left > 0 for left in strength) == 1:
        pick(held + 1)
        return
    for target in range(n):
        if target == held or strength[target] <= 0:
            continue
        grader.place(held, target)
        strength[held] -= weight[target]
        strength[target] -= weight[held]
        pick(held + 1)
        strength[held] += weight[target]
        strength[target] += weight[held]
        grader.remove(held, target)


pick(0)
print(best)
