from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c
body = deque([(1, 1)])
dr, dc = 0, 1
second = 0
while True:
    second += 1
    head = (body[-1][0] + dr, body[-1][1] + dc)
    if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in body:
        break
    body.append(head)
    if head in apples:
        apples.remove(head)
    else:
        body.popleft()
    if second in turns:
        dr, dc = (dc, -dr) if turns[second] == "D" else (-dc, dr)
print(second)
