def solve(numbers, target):
    return None


if __name__ == "__main__":
    print(solve([3, 5, 6, 7], 13))
