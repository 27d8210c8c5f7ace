import grader


def solve(n):
    """Returns the number of solutions on an n×n board.

    n×n 판의 해가 몇 개인지 돌려줘요.
    """
    # grader.place(row, col)     where a queen goes down / 퀸을 놓는 자리에
    # grader.remove(row, col)    where it is taken back / 퀸을 거두는 자리에
    return 0


if __name__ == "__main__":
    print(solve(3))
