import itertools
import sys

import grader

words = sys.stdin.read().split()
h, w = int(words[0]), int(words[1])
free = {(r, c) for r in range(h) for c in range(w) if words[2 + r][c] == "."}
dark = sorted(p for p in free if sum(p) % 2 == 0)
light = {p for p in free if sum(p) % 2 == 1}
options = [
    [r2 * w + c2 for r2, c2 in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if (r2, c2) in light]
    for r, c in dark
]
found = []
if len(dark) == len(light):
    found = [pick for pick in itertools.product(*options) if len(set(pick)) == len(light)]
for pick in found:
    pieces = sorted(sorted((r * w + c, other)) for (r, c), other in zip(dark, pick))
    for a, b in pieces:
        grader.place(a, b)
    for a, b in reversed(pieces):
        grader.remove(a, b)
print(len(found))
