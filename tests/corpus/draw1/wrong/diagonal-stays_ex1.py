def solve(n):
    col = [False] * n
    diag1 = [False] * (2 * n - 1)
    diag2 = [False] * (2 * n - 1)

    def dfs(r):
        if r == n:
            return 1
        total = 0
        for c in range(n):
            if col[c] or diag1[r - c + n - 1] or diag2[r + c]:
                continue
            # 퀸 놓기
            col[c] = True
            diag1[r - c + n - 1] = True
            diag2[r + c] = True
            total += dfs(r + 1)
            col[c] = False
            diag1[r - c + n - 1] = False
        return total

    return dfs(0)
