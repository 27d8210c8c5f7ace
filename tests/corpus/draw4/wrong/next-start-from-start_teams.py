def score(team, table):
    total = 0
    for a in team:
        for b in team:
            total += table[a][b]
    return total


def choose(start, team, table, gaps):
    n = len(table)
    if len(team) == n // 2:
        # 나머지 사람이 상대 팀
        other = [p for p in range(n) if p not in team]
        gaps.append(abs(score(team, table) - score(other, table)))
        return
    for p in range(start, n):
        team.append(p)
        choose(start + 1, team, table, gaps)
        team.pop()


def main():
    n = int(input())
    table = []
    for _ in range(n):
        table.append([int(x) for x in input().split()])
    gaps = []
    choose(0, [], table, gaps)
    print(min(gaps))


main()
