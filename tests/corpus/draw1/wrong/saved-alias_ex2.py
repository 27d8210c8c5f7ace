def solve(n):
    answers = []
    path = []

    def possible(c):
        r = len(path)
        return all(path[i] != c and abs(path[i] - c) != r - i for i in range(r))

    def bt():
        if len(path) == n:
            answers.append(path)
            return
        for c in range(n):
            if possible(c):
                path.append(c)
                bt()
                path.pop()
                if answers:
                    return

    bt()
    if len(answers) == 0:
        return None
    return answers[0]
