def solve(maze):
    h, w = len(maze), len(maze[0])
    seen = set()
    route = []

    def go(r, c):
        if r < 0 or c < 0 or r >= h or c >= w:
            return False
        if maze[r][c] == "#" or (r, c) in seen:
            return False
        seen.add((r, c))
        route.append([r, c])
        if r == h - 1 and c == w - 1:
            return True
        if go(r, c + 1) or go(r + 1, c) or go(r, c - 1) or go(r - 1, c):
            return True
        return False

    return route if go(0, 0) else None
