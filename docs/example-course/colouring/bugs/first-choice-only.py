def solve(n, edges, k):
    neighbours = [[] for _ in range(n)]
    for one, other in edges:
        neighbours[one].append(other)
        neighbours[other].append(one)
    colours = [0] * n

    def paint(vertex):
        if vertex == n:
            return True
        for colour in range(1, k + 1):
            if any(colours[other] == colour for other in neighbours[vertex]):
                continue
            colours[vertex] = colour
            return paint(vertex + 1)
        return False

    return colours if paint(0) else None
