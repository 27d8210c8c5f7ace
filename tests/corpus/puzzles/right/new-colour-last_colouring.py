def solve(n, edges, k):
    near = {v: set() for v in range(n)}
    for a, b in edges:
        near[a].add(b)
        near[b].add(a)
    colour = {}

    def paint(used):
        if len(colour) == n:
            return True
        v = max((u for u in near if u not in colour), key=lambda u: len(near[u]))
        for c in range(1, min(used + 1, k) + 1):
            if all(colour.get(u) != c for u in near[v]):
                colour[v] = c
                if paint(max(used, c)):
                    return True
                del colour[v]
        return False

    return [colour[v] for v in range(n)] if paint(0) else None
