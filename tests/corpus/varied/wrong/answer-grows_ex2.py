def solve(n):
    used, left, right = [False] * n, [False] * (2 * n), [False] * (2 * n)
    answer = []

    def backtrack(r):
        if r == n:
            return True
        for c in range(n):
            if used[c] or left[r + c] or right[r - c + n]:
                continue
            used[c] = left[r + c] = right[r - c + n] = True
            answer.append(c)
            if backtrack(r + 1):
                return True
            used[c] = left[r + c] = right[r - c + n] = False
        return False

    return answer if backtrack(0) else None
