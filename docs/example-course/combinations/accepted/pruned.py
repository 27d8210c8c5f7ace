def solve(n, m):
    found, chosen = [], []

    def extend(first):
        if len(chosen) == m:
            found.append(chosen[:])
            return
        position = len(chosen)
        for number in range(first, n + 2 - (m - position)):
            chosen.append(number)
            extend(number + 1)
            chosen.pop()

    extend(1)
    return found
