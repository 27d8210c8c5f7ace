import grader

n, k = map(int, input().split())


def count(row):
    if len(row) == n:
        return 1
    total = 0
    for number in range(1, k + 1):
        longer = row + [number]
        if all(longer[-m:] != longer[-2 * m : -m] for m in range(1, len(longer) // 2 + 1)):
            grader.place(len(row), number)
            total += count(longer)
            grader.remove(len(row), number)
    return total


print(count([]))
