def solve(n):
    used = [False] * n

    def count(depth):
        if depth == n:
            return 1
        total = 0
        for number in range(n):
            if not used[number]:
                used[number] = True
                total += count(depth + 1)
        return total

    return count(0)
