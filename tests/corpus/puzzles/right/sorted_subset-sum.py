def solve(numbers, target):
    items = sorted(numbers, reverse=True)
    picked = []

    def search(start, left):
        if left == 0:
            return True
        for i in range(start, len(items)):
            if items[i] <= left:
                picked.append(items[i])
                if search(i + 1, left - items[i]):
                    return True
                picked.pop()
        return False

    return picked if search(0, target) else None
