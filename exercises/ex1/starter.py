def solve(n):
    """Returns the number of solutions on an n×n board.

    n×n 보드의 해가 몇 개인지 반환해요.
    """
    return 0


if __name__ == "__main__":
    print(solve(3))
