def solve(maze):
    goal = (len(maze) - 1, len(maze[0]) - 1)

    def beside(cell):
        r, c = cell
        for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
            if 0 <= y <= goal[0] and 0 <= x <= goal[1] and maze[y][x] == ".":
                yield (y, x)

    def walk(route):
        if route[-1] == goal:
            return route
        for cell in beside(route[-1]):
            if cell not in route:
                found = walk(route + [cell])
                if found:
                    return found
        return None

    return walk([(0, 0)])
