def palindrome(s, lo, hi):
    while lo < hi:
        if s[lo] != s[hi]:
            return False
        lo += 1
        hi -= 1
    return True


def backtrack(s, start, cur, out):
    if start >= len(s):
        out.append(cur.copy())
        return
    for i in range(start, len(s)):
        if palindrome(s, start, i):
            cur.append(s[start:i + 1])
            backtrack(s, i + 1, cur, out)
            cur.pop()


def solve(s):
    out = []
    backtrack(s, 0, [], out)
    return out
