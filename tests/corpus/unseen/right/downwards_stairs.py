n = int(input())
broken = list(map(int, input().split()))


def ways_to(step):
    if step == 0:
        return [[]]
    below = [s for s in (step - 1, step - 2, step - 3) if s >= 0 and s not in broken]
    return [way + [step] for s in below for way in ways_to(s)]


for way in sorted(ways_to(n)):
    print(*way)
print("end")
