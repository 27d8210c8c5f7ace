def solve(n):
    def down(row, left, mid, right):
        if row == n:
            return 1
        total = 0
        for c, flags in enumerate(zip(left, mid, right)):
            if any(flags):
                continue
            a, b, d = bytearray(left), bytearray(mid), bytearray(right)
            a[c] = b[c] = d[c] = 1
            total += down(row + 1, a[1:] + b"\0", b, b"\0" + d[:-1])
        return total

    return down(0, bytes(n), bytes(n), bytes(n))
