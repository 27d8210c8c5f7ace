import sys
sys.setrecursionlimit(10000)

dr = (-1, 0, 1, 0)
dc = (0, 1, 0, -1)

def clean(r, c, d):
    if (r, c) not in cleaned:
        cleaned.add((r, c))

    for i in range(4):
        d = (d + 3) % 4
        nr = r + dr[d]
        nc = c + dc[d]
        if arr[nr][nc] == 0 and (nr, nc) not in cleaned:
            clean(nr, nc, d)

    # 네 방향 모두 청소할 곳이 없을 때
    br = r - dr[d]
    bc = c - dc[d]
    if arr[br][bc] == 0:
        clean(br, bc, d)

N, M = map(int, input().split())
R, C, D = map(int, input().split())
arr = []
for _ in range(N):
    arr.append(list(map(int, input().split())))
cleaned = set()
clean(R, C, D)
print(len(cleaned))
