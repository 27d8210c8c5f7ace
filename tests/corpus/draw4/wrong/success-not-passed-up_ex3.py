n = int(input())

col = [False] * n
diag1 = [False] * (2 * n - 1)
diag2 = [False] * (2 * n - 1)
placed = 0


def place(row):
    global placed
    if row == n:
        return True  # 첫 해를 찾음
    for c in range(n):
        if col[c] or diag1[row + c] or diag2[row - c + n - 1]:
            continue
        col[c] = diag1[row + c] = diag2[row - c + n - 1] = True
        placed += 1
        place(row + 1)
        col[c] = diag1[row + c] = diag2[row - c + n - 1] = False
    return False


place(0)
print(placed)
