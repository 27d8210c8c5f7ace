from functools import lru_cache

def solve(n):
    full = (1 << n) - 1

    @lru_cache(maxsize=None)
    def count(cols, left, right):
        if cols == full:
            return 1
        total = 0
        for c in range(n):
            bit = 1 << c
            if not bit & (cols | left | right):
                total += count(cols | bit, (left | bit) << 1 & full, (right | bit) >> 1)
        return total
    return count(0, 0, 0)
