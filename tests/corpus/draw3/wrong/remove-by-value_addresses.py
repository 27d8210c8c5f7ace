def solve(s):
    n = len(s)
    answer = []
    stack = []

    def dfs(start):
        if start == n and len(stack) == 4:
            answer.append('.'.join(str(x) for x in stack))
            return
        if start == n or len(stack) == 4:
            return

        value = 0
        for end in range(start, n):
            value = value * 10 + int(s[end])
            if value > 255:
                break
            stack.append(value)
            dfs(end + 1)
            stack.remove(value)
            if value == 0:
                break

    dfs(0)
    return answer
