def is_pal(t):
    return t == "".join(reversed(t))


def split_from(s, start):
    if start == len(s):
        yield []
        return
    for end in range(start + 1, len(s) + 1):
        head = s[start:end]
        if not is_pal(head):
            continue
        for tail in split_from(s, end):
            yield [head] + tail


def solve(s):
    return list(split_from(s, 0))
