import grader

n, k = map(int, input().split())
parts = []


def extend(low, left):
    if left == 0:
        print(*parts)
        return
    position = len(parts)
    for number in range(low, min(k, left) + 1):
        grader.place(position, number)
        parts.append(number)
        extend(number + 1, left - number)
        parts.pop()
        grader.remove(position, number)


extend(1, n)
