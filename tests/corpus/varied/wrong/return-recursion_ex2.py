def solve(n):
    def extend(queens):
        if len(queens) == n:
            return queens
        for col in range(n):
            if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
                return extend(queens + [col])
        return None
    return extend([])
