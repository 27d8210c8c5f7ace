h, w = map(int, input().split())
grid = [input().strip() for _ in range(h)]
free = [(r, c) for r in range(h) for c in range(w) if grid[r][c] == "."]
black = [p for p in free if sum(p) % 2 == 0]
white = [p for p in free if sum(p) % 2 == 1]


def weight(a, b):
    if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
        return 0
    if a[0] == b[0]:
        return 1
    return (-1) ** grid[min(a[0], b[0])][:a[1]].count(".")


def det(m):
    if not m:
        return 1
    m.sort(key=lambda row: -abs(row[0]))
    top = m[0]
    if abs(top[0]) < 1e-9:
        return 0
    return top[0] * det([[x - row[0] / top[0] * y for x, y in zip(row[1:], top[1:])] for row in m[1:]])


if len(black) != len(white):
    print(0)
else:
    print(round(abs(det([[weight(a, b) for b in white] for a in black]))))
