n = int(input())
queens = []
start = 0
moves = 0
while len(queens) < n:
    for col in range(start, n):
        for row, other in enumerate(queens):
            if other == col or abs(other - col) == len(queens) - row:
                break
        else:
            queens.append(col)
            moves += 1
            start = 0
            break
    else:
        start = queens.pop() + 1
print(moves)
