def operate(a, b, kind):
    if kind == 0:
        return a + b
    elif kind == 1:
        return a - b
    elif kind == 2:
        return a * b
    else:
        return -(-a // b) if a < 0 else a // b


def main():
    n = int(input())
    numbers = list(map(int, input().split()))
    counts = list(map(int, input().split()))

    biggest = float('-inf')
    smallest = float('inf')
    stack = [(1, numbers[0], counts)]
    while stack:
        depth, value, remain = stack.pop()
        if depth == n:
            biggest = max(biggest, value)
            smallest = min(smallest, value)
            continue
        for kind in range(4):
            if remain[kind] > 0:
                new_remain = remain
                new_remain[kind] -= 1
                stack.append((depth + 1, operate(value, numbers[depth], kind), new_remain))

    print(smallest)
    print(biggest)


if __name__ == '__main__':
    main()
