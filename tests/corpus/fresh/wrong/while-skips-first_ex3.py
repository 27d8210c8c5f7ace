def solve(n):
    pos = []
    total = 0

    def good(c):
        return all(p != c and abs(p - c) != len(pos) - i for i, p in enumerate(pos))

    def run():
        nonlocal total
        if len(pos) == n:
            return True
        c = 0
        while c < n - 1:
            c += 1
            if good(c):
                pos.append(c)
                total += 1
                if run():
                    return True
                pos.pop()
        return False

    run()
    return total
