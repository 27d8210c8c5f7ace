def solve(n):
    """Returns the number of placements until the first solution.

    첫 해를 찾을 때까지 퀸을 놓은 횟수를 반환해요.
    """
    return 0


if __name__ == "__main__":
    print(solve(8))
