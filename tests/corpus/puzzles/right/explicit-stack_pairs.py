def solve(numbers):
    n = len(numbers)
    taken = set()
    stack = []
    start = 0
    while len(stack) < n:
        k = numbers[len(stack)]
        while start + k + 1 < 2 * n and (start in taken or start + k + 1 in taken):
            start += 1
        if start + k + 1 < 2 * n:
            stack.append(start)
            taken.add(start)
            taken.add(start + k + 1)
            start = 0
        elif not stack:
            return None
        else:
            start = stack.pop()
            k = numbers[len(stack)]
            taken.remove(start)
            taken.remove(start + k + 1)
            start += 1
    answer = [0] * (2 * n)
    for k, p in zip(numbers, stack):
        answer[p] = answer[p + k + 1] = k
    return answer
