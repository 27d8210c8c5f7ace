from collections import deque

n = int(input())
k = int(input())
apples = []
for _ in range(k):
    a, b = map(int, input().split())
    apples.append((a - 1, b - 1))

l = int(input())
turn = {}
for _ in range(l):
    x, c = input().split()
    turn[int(x)] = c

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
snake = deque([(0, 0)])
x = y = d = time = 0

while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if x < 0 or x >= n or y < 0 or y >= n or (x, y) in snake:
        break
    snake.append((x, y))
    if (x, y) not in apples:
        snake.popleft()
    if time in turn:
        if turn[time] == 'D':
            d = (d + 1) % 4
        else:
            d = (d - 1) % 4

print(time)
