def main():
    rows, cols = map(int, input().split())
    start = set()
    for r in range(rows):
        for c, ch in enumerate(input().strip()):
            if ch == ".":
                start.add((r, c))
    found = 0
    stack = [start]
    while stack:
        free = stack.pop()
        if not free:
            found += 1
            break
        r, c = min(free)
        for other in [(r + 1, c), (r, c + 1)]:
            if other in free:
                stack.append(free - {(r, c), other})
    print(found)


main()
