n = int(input())
pos = [0] * n
flag_a = [False] * n
flag_b = [False] * (2 * n - 1)
flag_c = [False] * (2 * n - 1)


def put(i):
    if i == n:
        return True
    for j in range(n):
        if flag_a[j] or flag_b[i + j] and flag_c[i - j + n - 1]:
            continue
        pos[i] = j
        flag_a[j] = True
        flag_b[i + j] = True
        flag_c[i - j + n - 1] = True
        if put(i + 1):
            return True
        flag_b[i + j] = False
        flag_c[i - j + n - 1] = False
    return False


if put(0):
    print(*pos)
else:
    print("none")
