import grader

k = int(input())
signs = input().split()
digits = []
found = []


def fill(position):
    if position == k + 1:
        found.append("".join(map(str, digits)))
        return
    for digit in range(10):
        if digit in digits:
            continue
        if position > 0 and (digits[-1] < digit) != (signs[position - 1] == "<"):
            continue
        grader.place(position, digit)
        digits.append(digit)
        fill(position + 1)
        digits.pop()
        grader.remove(position, digit)


fill(0)
print(max(found))
print(min(found))
