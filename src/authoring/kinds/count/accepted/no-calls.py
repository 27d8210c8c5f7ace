def count(start, n):
    total = 1
    for choice in range(start, n):
        total += count(choice + 1, n)
    return total


def solve(n):
    return count(0, n)
