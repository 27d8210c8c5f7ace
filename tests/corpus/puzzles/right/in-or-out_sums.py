def walk(x, left, path):
    if left == 0:
        print(" ".join(map(str, path)))
    elif x <= k and x <= left:
        walk(x + 1, left - x, path + [x])
        walk(x + 1, left, path)


n, k = map(int, input().split())
walk(1, n, [])
