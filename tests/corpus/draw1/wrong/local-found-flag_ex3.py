def solve(n):
    placed = 0
    found = False
    queen = {}

    def safe(row, col):
        for r in queen:
            if queen[r] == col or abs(queen[r] - col) == abs(r - row):
                return False
        return True

    def step(row):
        nonlocal placed
        if row == n:
            found = True  # 첫 번째 해
            return
        for col in range(n):
            if safe(row, col):
                queen[row] = col
                placed += 1
                step(row + 1)
                if found:
                    return
                del queen[row]

    step(0)
    return placed
