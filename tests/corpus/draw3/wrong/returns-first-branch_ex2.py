def conflicts(placed, col):
    for distance, other in enumerate(reversed(placed), start=1):
        if col in (other, other - distance, other + distance):
            return True
    return False


def extend(placed, n):
    if len(placed) == n:
        return placed
    for col in range(n):
        if not conflicts(placed, col):
            result = extend(placed + [col], n)
            return result
    return None


def solve(n):
    return extend([], n)


if __name__ == "__main__":
    print(solve(4))
