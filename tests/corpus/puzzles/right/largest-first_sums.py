def ways(left, top):
    if left == 0:
        return [[]]
    found = []
    for x in range(min(top, left), 0, -1):
        for rest in ways(left - x, x - 1):
            found.append(rest + [x])
    return found


n, k = map(int, input().split())
for way in sorted(ways(n, k)):
    print(*way)
