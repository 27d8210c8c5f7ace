def count(queens, n):
    if len(queens) == n:
        return 1
    total = 0
    for col in range(n):
        if not any(col == c or abs(col - c) == len(queens) - r for r, c in enumerate(queens)):
            total += count(queens.append(col), n)
    return total

def solve(n):
    return count([], n)
