def solve(n):
    queen = [-1] * n
    placed = [0]

    def check(r, c):
        for i in range(r):
            if queen[i] == c or abs(queen[i] - c) == r - i:
                return False
        return True

    def backtrack(r):
        if r == n:
            return True
        for c in range(n):
            placed[0] += 1
            if check(r, c):
                queen[r] = c
                if backtrack(r + 1):
                    return True
                queen[r] = -1
        return False

    backtrack(0)
    return placed[0]
