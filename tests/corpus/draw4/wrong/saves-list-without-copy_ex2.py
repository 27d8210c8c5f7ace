def solve(n):
    found = []
    path = []

    def ok(c):
        r = len(path)
        return all(c != pc and abs(c - pc) != r - pr for pr, pc in enumerate(path))

    def dfs():
        if len(path) == n:
            found.append(path)
            return
        for c in range(n):
            if ok(c):
                path.append(c)
                dfs()
                path.pop()
                if found:  # 하나 찾았으면 그만
                    return

    dfs()
    if found:
        return found[0]
    return None


if __name__ == "__main__":
    print(solve(4))
