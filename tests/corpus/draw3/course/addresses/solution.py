import grader


def solve(s):
    found = []
    parts = []

    def cut(start):
        part = len(parts)
        if part == 4:
            if start == len(s):
                found.append(".".join(parts))
            return
        for end in range(start + 1, min(start + 3, len(s)) + 1):
            text = s[start:end]
            number = int(text)
            if number > 255 or str(number) != text:
                continue
            grader.place(part, number)
            parts.append(text)
            cut(end)
            parts.pop()
            grader.remove(part, number)

    cut(0)
    return found
