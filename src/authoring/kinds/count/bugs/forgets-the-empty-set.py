import grader


def count(depth, start, n):
    total = 1
    for choice in range(start, n):
        grader.place(depth, choice)
        total += count(depth + 1, choice + 1, n)
        grader.remove(depth, choice)
    return total


def solve(n):
    return count(0, 0, n) - 1
