def solve(n):
    full, placed = (1 << n) - 1, 0
    def go(down, left, right):
        nonlocal placed
        if down == full:
            return True
        free = full & ~(down | left | right)
        while free:
            bit = 1 << (free.bit_length() - 1)
            free ^= bit
            placed += 1
            if go(down | bit, (left | bit) << 1 & full, (right | bit) >> 1):
                return True
        return False
    go(0, 0, 0)
    return placed
