import sys

import grader

data = sys.stdin.read().split()
width = int(data[1])
busy = [ch == "#" for ch in "".join(data[2:])]
total = 0


def search():
    global total
    if all(busy):
        total += 1
        return
    a = busy.index(False)
    for b in (a + 1, a + width):
        if b < len(busy) and not busy[b]:
            busy[a] = busy[b] = True
            grader.place(a, b)
            search()
            grader.remove(a, b)
            busy[a] = busy[b] = False


search()
print(total)
