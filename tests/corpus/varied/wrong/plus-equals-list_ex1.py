def count(queens, n):
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
            longer = queens
            longer += [col]
            total += count(longer, n)
    return total

def solve(n):
    return count([], n)
