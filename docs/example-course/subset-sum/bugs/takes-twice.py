def solve(numbers, target):
    chosen = []

    def extend(first, total):
        if total == target:
            return True
        for index in range(first, len(numbers)):
            number = numbers[index]
            if total + number > target:
                continue
            chosen.append(number)
            if extend(index, total + number):
                return True
            chosen.pop()
        return False

    return chosen if extend(0, 0) else None
