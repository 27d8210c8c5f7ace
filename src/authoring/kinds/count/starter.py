def solve(n):
    return 0


if __name__ == "__main__":
    print(solve(3))
