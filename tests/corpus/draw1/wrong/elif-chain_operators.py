import sys

N = int(sys.stdin.readline())
A = [int(x) for x in sys.stdin.readline().split()]
op = [int(x) for x in sys.stdin.readline().split()]
results = []

def calc(idx, total):
    if idx == N:
        results.append(total)
        return

    if op[0]:  # 덧셈
        op[0] -= 1
        calc(idx + 1, total + A[idx])
        op[0] += 1
    elif op[1]:  # 뺄셈
        op[1] -= 1
        calc(idx + 1, total - A[idx])
        op[1] += 1
    elif op[2]:  # 곱셈
        op[2] -= 1
        calc(idx + 1, total * A[idx])
        op[2] += 1
    elif op[3]:  # 나눗셈
        op[3] -= 1
        calc(idx + 1, int(total / A[idx]))
        op[3] += 1

calc(1, A[0])
print(max(results))
print(min(results))
