def play(hand, eggs):
    if hand == len(eggs):
        return len([e for e in eggs if e[0] <= 0])

    targets = [t for t in range(len(eggs)) if t != hand and eggs[t][0] > 0]
    if eggs[hand][0] <= 0 or not targets:
        return play(hand + 1, eggs)

    best = 0
    for t in targets:
        after = eggs[:]
        after[hand][0] -= after[t][1]
        after[t][0] -= after[hand][1]
        best = max(best, play(hand + 1, after))
    return best


def main():
    n = int(input())
    eggs = []
    for _ in range(n):
        s, w = map(int, input().split())
        eggs.append([s, w])
    print(play(0, eggs))


main()
