import grader


def solve(maze):
    return None


if __name__ == "__main__":
    print(solve(["..", "#."]))
