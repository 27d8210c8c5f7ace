K = int(input())
A = input().split()


def find(order, picked):
    if len(picked) == K + 1:
        return True
    for x in order:
        if x in picked:
            continue
        if picked:
            left, right = x, picked[-1]
            sign = A[len(picked) - 1]
            if sign == '<' and left > right or sign == '>' and left < right:
                continue
        picked.append(x)
        if find(order, picked):
            return True
        picked.pop()
    return False


big, small = [], []
find(range(9, -1, -1), big)
find(range(1, 10), small)
print(*big, sep='')
print(*small, sep='')
