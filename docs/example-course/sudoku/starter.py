import grader


def solve(grid):
    return None


if __name__ == "__main__":
    print(solve([[0] * 4 for _ in range(4)]))
