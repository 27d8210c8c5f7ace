import sys

N = int(sys.stdin.readline())
row = [0] * N
placed = 0


def adjacent(x):
    for i in range(x):
        if row[x] == row[i] or abs(row[x] - row[i]) == x - i:
            return False
    return True


def dfs(x):
    global placed
    if x == N:
        return True
    for i in range(N):
        row[x] = i
        placed += 1
        if adjacent(x):
            if dfs(x + 1):
                return True
    return False


dfs(0)
print(placed)
