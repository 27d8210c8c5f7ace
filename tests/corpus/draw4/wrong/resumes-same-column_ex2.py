import sys

n = int(sys.stdin.readline())

# 재귀 대신 스택 사용
stack = []
c = 0
while len(stack) < n:
    r = len(stack)
    while c < n:
        for i in range(r):
            if stack[i] == c or abs(stack[i] - c) == r - i:
                break
        else:
            break
        c += 1

    if c < n:
        stack.append(c)
        c = 0
    elif stack:
        c = stack.pop()
    else:
        break

if len(stack) == n:
    print(*stack)
else:
    print("none")
