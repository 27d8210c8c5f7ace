import grader


def solve(n):
    used = [False] * n

    def count(depth):
        if depth == n:
            return 1
        total = 0
        for choice in range(n):
            if not used[choice]:
                used[choice] = True
                grader.place(depth, choice)
                total += count(depth + 1)
                used[choice] = False
                grader.remove(depth, choice)
        return total

    return count(0)
