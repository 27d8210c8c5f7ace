import sys
n = int(sys.stdin.readline())
col = [0] * (n + 1)
done = False
count = 0

def promising(i):
    return all(col[k] != col[i] and abs(col[k] - col[i]) != i - k for k in range(1, i))

def queens(i):
    global done, count
    if done or not promising(i):
        return
    if i > 0:
        count += 1
    if i == n:
        done = True
        return
    for j in range(1, n + 1):
        col[i + 1] = j
        queens(i + 1)

queens(0)
print(count)
