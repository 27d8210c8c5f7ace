n = int(input())
queen = [0] * n
result = 0

def possible(x):
    for i in range(x):
        if queen[x] == queen[i] or abs(queen[x] - queen[i]) == x - i:
            return False
    return True

def n_queens(x):
    global result
    if x == n - 1:
        result += 1
        return
    for i in range(n):
        queen[x] = i
        if possible(x):
            n_queens(x + 1)

n_queens(0)
print(result)
