def search(n, queens):
    if len(queens) == n:
        return queens
    for col in range(n):
        if any(col == c or abs(col - c) == len(queens) - r for r, c in enumerate(queens)):
            continue
        longer = queens.copy().append(col)
        answer = search(n, longer)
        if answer is not None:
            return answer
    return None

def solve(n):
    return search(n, [])
