import grader


def solve(numbers, gap):
    row = []

    def extend():
        position = len(row)
        if position == len(numbers):
            return True
        for number in numbers:
            if number in row or (row and abs(number - row[-1]) < gap):
                continue
            grader.place(position, number)
            row.append(number)
            if extend():
                return True
            row.pop()
            grader.remove(position, number)
        return False

    return row if extend() else None
