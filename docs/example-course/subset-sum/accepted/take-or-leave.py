def solve(numbers, target):
    def go(i, left):
        if left == 0:
            return []
        if left < 0 or sum(numbers[i:]) < left:
            return None
        rest = go(i + 1, left - numbers[i])
        if rest is not None:
            return [numbers[i]] + rest
        return go(i + 1, left)

    return go(0, target)
