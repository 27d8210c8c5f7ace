def solve(numbers):
    row = [0] * (2 * len(numbers))

    def go(i):
        if i == len(numbers):
            return True
        k = numbers[i]
        for p in range(len(row) - k - 1):
            q = p + k + 1
            if row[p] == 0 and row[q] == 0:
                row[p] = k
                row[q] = k
                if go(i + 1):
                    return True
                row[p] = 0
        return False

    return row if go(0) else None
