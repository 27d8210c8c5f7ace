import sys

import grader

input = sys.stdin.readline
sys.setrecursionlimit(10**6)

n = int(input())
board = [0] * n
answer = 0


def promising(x):
    return all(board[x] != board[i] and abs(board[x] - board[i]) != x - i for i in range(x))


def solve(x):
    global answer
    if x == n:
        answer += 1
        return
    for i in range(n):
        board[x] = i
        grader.place(x, i)
        if promising(x):
            solve(x + 1)


solve(0)
print(answer)
