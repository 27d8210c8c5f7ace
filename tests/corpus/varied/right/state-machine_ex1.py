def solve(n):
    pos, level, total, state = [0] * (n + 1), 0, 0, "try"
    while state != "end":
        if state == "try":
            ok = all(pos[i] != pos[level] and abs(pos[i] - pos[level]) != level - i for i in range(level))
            state = "down" if ok else "next"
        elif state == "down":
            if level == n - 1:
                total += 1
                state = "next"
            else:
                level, state = level + 1, "try"
                pos[level] = 0
        elif state == "next":
            pos[level] += 1
            state = "try" if pos[level] < n else "up"
        else:
            level, state = level - 1, "next" if level else "end"
    return total
