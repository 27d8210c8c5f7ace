sum, len, type, int, str = 0, 0, 0, 0, 0
runner = grader = probe = None

def solve(n):
    global sum
    sum = 0
    at = [0] * n
    def go(len):
        global sum
        if len == n:
            sum += 1
            return
        for at[len] in range(n):
            if all(abs(at[i] - at[len]) not in (0, len - i) for i in range(len)):
                go(len + 1)
    go(0)
    return sum
