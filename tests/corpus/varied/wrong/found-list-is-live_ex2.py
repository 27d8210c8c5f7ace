def solve(n):
    found = []
    path = []

    def ok(col):
        k = len(path)
        return all(p != col and abs(p - col) != k - i for i, p in enumerate(path))

    def walk():
        if len(path) == n:
            found.append(path)
            return
        for col in range(n):
            if found:
                break
            if ok(col):
                path.append(col)
                walk()
                path.pop()

    walk()
    return found[0] if found else None
