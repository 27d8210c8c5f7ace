import sys
sys.stdin = open("my input.txt")
def solution(n):
    if n == len(at):
        return 1
    ways = 0
    for at[n] in range(len(at)):
        if all(abs(at[r] - at[n]) not in (0, n - r) for r in range(n)):
            ways += solution(n + 1)
    return ways
at = [0] * int(input())
print(solution(0))
