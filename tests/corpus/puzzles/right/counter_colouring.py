def solve(n, edges, k):
    colours = [0] * n
    v = 0
    while 0 <= v < n:
        colours[v] += 1
        if colours[v] > k:
            colours[v] = 0
            v -= 1
        elif all(colours[a] != colours[b] for a, b in edges if max(a, b) == v):
            v += 1
    return colours if v == n else None
