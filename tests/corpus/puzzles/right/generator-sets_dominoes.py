import sys


def tilings(free, laid):
    if not free:
        yield laid
        return
    r, c = min(free)
    for other in ((r + 1, c), (r, c + 1)):
        if other in free:
            yield from tilings(free - {(r, c), other}, laid + [((r, c), other)])


def main():
    lines = sys.stdin.read().split()[2:]
    free = frozenset((r, c) for r, line in enumerate(lines) for c, ch in enumerate(line) if ch == ".")
    print(sum(1 for _ in tilings(free, [])))


if __name__ == "__main__":
    main()
