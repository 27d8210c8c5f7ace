def fits(path, c):
    r = len(path)
    for i in range(r):
        if path[i] == c or abs(path[i] - c) == r - i:
            return False
    return True


def ways(n, path):
    if len(path) == n:
        return 1
    found = 0
    for c in range(n):
        if fits(path, c):
            longer = path
            longer.append(c)
            found += ways(n, longer)
    return found


def solve(n):
    return ways(n, [])
