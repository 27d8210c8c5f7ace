import grader


def solve(s):
    found, parts = [], []

    def cut(start):
        if start == len(s):
            found.append(parts[:])
            return
        for end in range(start + 1, len(s) + 1):
            part = s[start:end]
            if part == part[::-1]:
                grader.place(start, end)
                parts.append(part)
                cut(end)
                parts.pop()
                grader.remove(start, end)

    cut(0)
    return found
