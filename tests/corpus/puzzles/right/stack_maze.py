def solve(maze):
    h, w = len(maze), len(maze[0])
    stack = [(0, 0, [(0, 0)])]
    while stack:
        r, c, route = stack.pop()
        if (r, c) == (h - 1, w - 1):
            return route
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and maze[nr][nc] != "#" and (nr, nc) not in route:
                stack.append((nr, nc, route + [(nr, nc)]))
    return None
