def solve(n):
    answer = None
    cols = [0] * n

    def dfs(r):
        if r == n:
            answer = cols[:]
            return True
        for c in range(n):
            if all(cols[i] != c and abs(cols[i] - c) != r - i for i in range(r)):
                cols[r] = c
                if dfs(r + 1):
                    return True
        return False

    dfs(0)
    return answer
