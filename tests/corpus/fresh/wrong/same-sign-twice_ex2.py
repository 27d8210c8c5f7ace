def solve(n):
    queens = []

    def under_attack(row, col):
        for r, c in queens:
            if c == col:
                return True
            if r - c == row - col or c - r == col - row:
                return True
        return False

    def search(row):
        if row == n:
            return True
        for col in range(n):
            if not under_attack(row, col):
                queens.append((row, col))
                if search(row + 1):
                    return True
                queens.pop()
        return False

    if search(0):
        return [c for _, c in queens]
    return None
