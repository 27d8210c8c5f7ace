def count_broken():
    return sum(h <= 0 for h in hp)


def crash(a, b, direction):
    hp[a] -= direction * weight[b]
    hp[b] -= direction * weight[a]


def search(cur):
    if cur == n:
        return count_broken()
    if hp[cur] <= 0 or count_broken() == n - 1:
        return search(cur + 1)
    result = 0
    for other in range(n):
        if hp[other] <= 0:
            continue
        crash(cur, other, 1)
        result = max(result, search(other + 1))
        crash(cur, other, -1)
    return result


n = int(input())
hp = [0] * n
weight = [0] * n
for i in range(n):
    hp[i], weight[i] = map(int, input().split())
print(search(0))
