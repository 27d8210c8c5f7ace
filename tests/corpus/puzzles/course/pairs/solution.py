import grader


def solve(numbers):
    row = [0] * (2 * len(numbers))

    def extend(index):
        if index == len(numbers):
            return True
        number = numbers[index]
        for cell in range(len(row) - number - 1):
            twin = cell + number + 1
            if row[cell] or row[twin]:
                continue
            grader.place(number, cell)
            row[cell] = row[twin] = number
            if extend(index + 1):
                return True
            row[cell] = row[twin] = 0
            grader.remove(number, cell)
        return False

    return row if extend(0) else None
