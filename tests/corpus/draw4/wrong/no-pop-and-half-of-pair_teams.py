N = int(input())
S = [list(map(int, input().split())) for i in range(N)]
red = []
blue = []
answer = 987654321

def calc(t):
    s = 0
    for i in range(len(t)):
        for j in range(i + 1, len(t)):
            s += S[t[i]][t[j]]
    return s

def go(k):
    global answer
    if k == N:
        answer = min(answer, abs(calc(red) - calc(blue)))
        return
    # k번 선수를 빨강 팀에
    if len(red) < N // 2:
        red.append(k)
        go(k + 1)
        red.pop()
    # k번 선수를 파랑 팀에
    if len(blue) < N // 2:
        blue.append(k)
        go(k + 1)

go(0)
print(answer)
