def solve(numbers):
    size = 2 * len(numbers)
    row = [0] * size
    todo = sorted(numbers, reverse=True)

    def backtrack(i):
        if i == len(todo):
            return True
        k = todo[i]
        for p in range(size - k - 1):
            if row[p] == 0 and row[p + k + 1] == 0:
                row[p] = k
                row[p + k + 1] = k
                if backtrack(i + 1):
                    return True
                row[p] = 0
                row[p + k + 1] = 0
        return False

    if backtrack(0):
        return row
    return None
