def valid(part):
    if part == "":
        return False
    if part[0] == "0" and part != "0":
        return False
    return int(part) < 256


def split(rest, parts, out):
    if len(parts) == 4:
        if not rest:
            out.append(".".join(parts))
        return
    for k in range(1, 4):
        head = rest[:k]
        if valid(head):
            split(rest[k:], parts + [head], out)


def solve(s):
    out = []
    split(s, [], out)
    return out
