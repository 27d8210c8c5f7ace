def solve(n):
    stack = [[]]
    while stack:
        state = stack.pop()
        if len(state) == n:
            return state

        for nxt in range(n):
            # 같은 열
            if nxt in state:
                continue
            # 대각선
            if state and abs(state[-1] - nxt) == 1:
                continue
            stack.append(state + [nxt])
    return None
