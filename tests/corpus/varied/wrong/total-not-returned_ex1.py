def count(queens, n):
    if len(queens) == n:
        return 1
    total = 0
    for col in range(n):
        if all(col != c and abs(col - c) != len(queens) - r for r, c in enumerate(queens)):
            total += count(queens + [col], n)

def solve(n):
    return count([], n)
