import grader


def solve(grid):
    n = len(grid)
    empty = [cell for cell in range(n * n) if not grid[cell // n][cell % n]]

    def fill(done):
        if done == len(empty):
            return True
        row, col = divmod(empty[done], n)
        for number in range(1, n + 1):
            if number not in grid[row] and all(line[col] != number for line in grid):
                grader.place(empty[done], number)
                grid[row][col] = number
                if fill(done + 1):
                    return True
                grid[row][col] = 0
                grader.remove(empty[done], number)
        return False

    return grid if fill(0) else None
