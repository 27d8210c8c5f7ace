h, w = map(int, input().split())
maps = []
for _ in range(h):
    maps.append([ord(ch) - 65 for ch in input().strip()])

check = [False] * 26
result = 0


def move(y, x, length):
    global result
    if length > result:
        result = length
    # 상하좌우
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if ny < 0 or nx < 0 or ny >= h or nx >= w:
            continue
        k = maps[ny][nx]
        if not check[k]:
            check[k] = True
            move(ny, nx, length + 1)


check[maps[0][0]] = True
move(0, 0, 0)
print(result)
