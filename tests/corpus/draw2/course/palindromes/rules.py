"""A piece is (start, end), the part s[start:end]."""


def conflict(args, pieces, piece):
    s, (start, end) = args[0], piece
    if not 0 <= start < end <= len(s):
        return "that is not a part of the string."
    if start != (pieces[-1][1] if pieces else 0):
        return "the part does not start where the last one ended."
    if s[start:end] != s[start:end][::-1]:
        return f"{s[start:end]} is not a palindrome."
    return None


def check(args, answer, expected):
    for way in answer or []:
        if not isinstance(way, list) or not all(isinstance(part, str) for part in way):
            return "each way has to be a list of strings."
        if "".join(way) != args[0]:
            return f"the parts {way} do not make up the string."
        for part in way:
            if not part or part != part[::-1]:
                return f"'{part}' is not a palindrome."
    if sorted(answer or []) != sorted(expected):
        return f"there are {len(expected)} ways, each to be given once."
    return None
