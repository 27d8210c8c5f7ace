def solve(n):
    def below(placed):
        depth = len(placed)
        if depth == n:
            return 1
        result = 0
        for c in range(n):
            if all(c != q and abs(c - q) != depth - d for d, q in enumerate(placed)):
                result = below(placed + [c])
        return result

    return below([])
