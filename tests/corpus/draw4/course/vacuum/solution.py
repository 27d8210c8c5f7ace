MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]
DIRTY, WALL, CLEAN = 0, 1, 2

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
cleaned = 0
while True:
    if room[r][c] == DIRTY:
        room[r][c] = CLEAN
        cleaned += 1
    if any(room[r + dr][c + dc] == DIRTY for dr, dc in MOVES):
        d = (d + 3) % 4
        dr, dc = MOVES[d]
        if room[r + dr][c + dc] == DIRTY:
            r, c = r + dr, c + dc
    else:
        dr, dc = MOVES[d]
        if room[r - dr][c - dc] == WALL:
            break
        r, c = r - dr, c - dc
print(cleaned)
