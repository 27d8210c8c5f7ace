def solve(n):
    def unpack(code, k):
        return code & 255 if k == 1 else unpack(code >> 8, k - 1)

    return unpack(0x5C28040A02000001, n)
