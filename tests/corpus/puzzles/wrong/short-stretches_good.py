n, k = map(int, input().split())
seq = []
answer = 0


def is_good():
    for size in range(1, len(seq) // 2):
        if seq[-size:] == seq[-2 * size:-size]:
            return False
    return True


def dfs():
    global answer
    if len(seq) == n:
        answer += 1
        return
    for x in range(1, k + 1):
        seq.append(x)
        if is_good():
            dfs()
        seq.pop()


dfs()
print(answer)
