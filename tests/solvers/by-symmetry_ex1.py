def count(n, at):
    if len(at) == n:
        return 1
    ways = 0
    for col in range(n):
        if all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
            ways += count(n, at + [col])
    return ways
def solve(n):
    ways = sum(2 * count(n, [col]) for col in range(n // 2))
    if n % 2:
        ways += count(n, [n // 2])
    return ways
