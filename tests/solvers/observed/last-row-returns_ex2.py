def solve(n):
    def extend(at):
        for col in range(n):
            if all(abs(c - col) not in (0, len(at) - r) for r, c in enumerate(at)):
                if len(at) == n - 1:
                    return at + [col]
                found = extend(at + [col])
                if found:
                    return found
    return extend([])
