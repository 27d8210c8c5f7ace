def solve(n, m):
    return None


if __name__ == "__main__":
    print(solve(4, 2))
