def ways(placed, n):
    depth = len(placed)
    if depth == n:
        return 1
    total = 0
    for col in range(n):
        if col not in placed and all(abs(col - c) != depth - r for r, c in enumerate(placed)):
            total += ways(placed + [col], n)
        return total

def solve(n):
    return ways([], n)
