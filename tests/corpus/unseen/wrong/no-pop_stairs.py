n = int(input())
broken = list(map(int, input().split()))
path = []


def climb(here):
    if here == n:
        print(*path)
        return
    for stride in range(1, 4):
        there = here + stride
        if there > n or there in broken:
            continue
        path.append(there)
        climb(there)


climb(0)
print("end")
