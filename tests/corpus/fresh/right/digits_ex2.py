def solve(n):
    def ok(code, c):
        d = 1
        while code:
            code, q = divmod(code, 16)
            if abs(q - 1 - c) in (0, d):
                return False
            d += 1
        return True

    def find(code, left):
        if not left:
            return code
        for c in range(n):
            if ok(code, c):
                r = find(code * 16 + c + 1, left - 1)
                if r:
                    return r
        return 0

    code = find(0, n)
    return [int(h, 16) - 1 for h in format(code, "x")] if code else []
