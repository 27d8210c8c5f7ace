n, m = map(int, input().split())
x, y, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]

# 북 동 남 서
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

room[x][y] = 2
count = 1

while True:
    moved = False
    for _ in range(4):
        d = (d + 1) % 4
        nx, ny = x + dx[d], y + dy[d]
        if room[nx][ny] == 0:
            room[nx][ny] = 2
            count += 1
            x, y = nx, ny
            moved = True
            break
    if not moved:
        # 후진
        x, y = x - dx[d], y - dy[d]
        if room[x][y] == 1:
            break

print(count)
