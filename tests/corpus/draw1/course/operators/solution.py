import grader

n = int(input())
numbers = list(map(int, input().split()))
left = list(map(int, input().split()))
results = []


def apply(a, operator, b):
    if operator == 0:
        return a + b
    if operator == 1:
        return a - b
    if operator == 2:
        return a * b
    return a // b if a >= 0 else -(-a // b)


def search(position, value):
    if position == n:
        results.append(value)
        return
    for operator in range(4):
        if left[operator] > 0:
            grader.place(position, operator)
            left[operator] -= 1
            search(position + 1, apply(value, operator, numbers[position]))
            left[operator] += 1
            grader.remove(position, operator)


search(1, numbers[0])
print(max(results))
print(min(results))
