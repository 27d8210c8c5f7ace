import grader


class Puzzle:
    def __init__(self, numbers):
        self.numbers = numbers
        self.row = [0] * (2 * len(numbers))

    def can_put(self, k, p):
        if p + k + 1 >= len(self.row):
            return False
        return self.row[p] == 0

    def search(self, i):
        if i == len(self.numbers):
            return True
        k = self.numbers[i]
        for p in range(len(self.row)):
            if self.can_put(k, p):
                grader.place(k, p)
                self.row[p] = self.row[p + k + 1] = k
                if self.search(i + 1):
                    return True
                self.row[p] = self.row[p + k + 1] = 0
                grader.remove(k, p)
        return False


def solve(numbers):
    puzzle = Puzzle(numbers)
    return puzzle.row if puzzle.search(0) else None
