n = int(input())
broken = list(map(int, input().split()))


def go(step, way):
    if step > n or step in broken:
        return
    if step == n:
        print(way.strip())
        return
    go(step + 1, f"{way} {step + 1}")
    go(step + 2, f"{way} {step + 2}")
    go(step + 3, f"{way} {step + 3}")


go(0, "")
print("end")
