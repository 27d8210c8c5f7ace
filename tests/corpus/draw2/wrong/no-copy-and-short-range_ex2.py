def solve(n):
    answers = []
    path = []

    def dfs(row):
        if row == n:
            answers.append(path)
            return
        for col in range(n - 1):
            if answers:
                break
            if col in path:
                continue
            if any(abs(col - path[r]) == row - r for r in range(row)):
                continue
            path.append(col)
            dfs(row + 1)
            path.pop()

    dfs(0)
    if len(answers) == 0:
        return None
    return answers[0]
