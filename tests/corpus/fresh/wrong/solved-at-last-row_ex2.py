def solve(n):
    answer = []

    def place(row):
        if row == n - 1:
            return True
        for col in range(n):
            clash = [r for r in range(row) if answer[r] == col or abs(answer[r] - col) == row - r]
            if not clash:
                answer.append(col)
                if place(row + 1):
                    return True
                answer.pop()
        return False

    return answer if place(0) else None
