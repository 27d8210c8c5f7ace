class Counter:
    def __init__(self):
        self.value = 0


def search(row, n, cols, plus, minus, counter):
    if row == n:
        return True

    for col in range(n):
        # 같은 열
        if col in cols:
            continue
        # 대각선
        if row + col in plus and row - col in minus:
            continue

        cols.append(col)
        plus.append(row + col)
        minus.append(row - col)
        counter.value += 1

        if search(row + 1, n, cols, plus, minus, counter):
            return True

        # 되돌리기
        cols.pop()
        plus.pop()
        minus.pop()
        counter.value -= 1

    return False


def solve(n):
    counter = Counter()
    search(0, n, [], [], [], counter)
    return counter.value


print(solve(8))
