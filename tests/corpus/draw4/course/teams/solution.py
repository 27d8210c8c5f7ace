from __future__ import annotations

import grader

n = int(input())
s = [list(map(int, input().split())) for _ in range(n)]
first: list[int] = []


def strength(team: list[int]) -> int:
    return sum(s[i][j] for i in team for j in team)


def pick(start: int) -> int:
    if len(first) == n // 2:
        second = [player for player in range(n) if player not in first]
        return abs(strength(first) - strength(second))
    best = 10**9
    for player in range(start, n):
        grader.place(len(first), player)
        first.append(player)
        best = min(best, pick(player + 1))
        first.pop()
        grader.remove(len(first), player)
    return best


print(pick(0))
