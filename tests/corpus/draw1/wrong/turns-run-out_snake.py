import sys
read = sys.stdin.readline

N = int(read())
board = [[0] * (N + 1) for _ in range(N + 1)]
for _ in range(int(read())):
    r, c = map(int, read().split())
    board[r][c] = 1  # 사과

info = []
for _ in range(int(read())):
    t, ch = read().split()
    info.append((int(t), ch))

move = [(0, 1), (1, 0), (0, -1), (-1, 0)]
r, c = 1, 1
board[r][c] = 2  # 뱀
q = [(r, c)]
way = 0
index = 0
t = 0
while 1:
    t += 1
    r, c = r + move[way][0], c + move[way][1]
    if not (1 <= r <= N and 1 <= c <= N) or board[r][c] == 2:
        break
    if board[r][c] == 0:
        tr, tc = q.pop(0)
        board[tr][tc] = 0
    board[r][c] = 2
    q.append((r, c))
    if info[index][0] == t:
        way = (way + (1 if info[index][1] == 'D' else 3)) % 4
        index += 1
print(t)
