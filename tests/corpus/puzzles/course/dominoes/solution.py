import sys

import grader

words = sys.stdin.read().split()
rows, columns = int(words[0]), int(words[1])
free = [cell == "." for cell in "".join(words[2:])]


def count(first):
    while first < len(free) and not free[first]:
        first += 1
    if first == len(free):
        return 1
    others = []
    if (first + 1) % columns:
        others.append(first + 1)
    if first + columns < len(free):
        others.append(first + columns)
    ways = 0
    for second in others:
        if free[second]:
            grader.place(first, second)
            free[first] = free[second] = False
            ways += count(first + 1)
            free[first] = free[second] = True
            grader.remove(first, second)
    return ways


print(count(0))
