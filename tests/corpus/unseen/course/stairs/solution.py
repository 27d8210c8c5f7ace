import grader

n = int(input())
broken = set(map(int, input().split()))


def climb(here, way):
    if here == n:
        print(*way)
    for step in range(here + 1, min(here + 3, n) + 1):
        if step not in broken:
            grader.place(len(way), step)
            climb(step, way + [step])
            grader.remove(len(way), step)


climb(0, [])
print("end")
