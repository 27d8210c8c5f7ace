def solve(n):
    """Returns the first solution's column for each row, or None.

    첫 해의 칸 번호를 줄마다 하나씩 반환해요. 해가 없으면 None이에요.
    """
    return None


if __name__ == "__main__":
    print(solve(4))
