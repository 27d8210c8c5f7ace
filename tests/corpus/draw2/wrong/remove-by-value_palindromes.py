def solve(s):
    result = []
    path = []

    def dfs(rest):
        if rest == "":
            result.append(list(path))
            return
        for k in range(1, len(rest) + 1):
            piece = rest[:k]
            if piece == piece[::-1]:
                path.append(piece)
                dfs(rest[k:])
                path.remove(piece)

    dfs(s)
    return result
