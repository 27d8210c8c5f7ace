def solve(n):
    def clash(a, b):
        d = a - b
        return d.imag == 0 or abs(d.real) == abs(d.imag)
    def count(queens):
        if len(queens) == n:
            return 1
        row = [complex(len(queens), c) for c in range(n)]
        return sum(count(queens | {z}) for z in row if not any(clash(z, q) for q in queens))
    return count(frozenset())
