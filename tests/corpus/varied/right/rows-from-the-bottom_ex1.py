def solve(n):
    cols, sums, diffs = {}, {}, {}
    def count(left):
        if left == 0:
            return 1
        total = 0
        for x in range(n, 0, -1):
            if cols.get(x) or sums.get(left + x) or diffs.get(left - x):
                continue
            cols[x] = sums[left + x] = diffs[left - x] = True
            total += count(left - 1)
            cols[x] = sums[left + x] = diffs[left - x] = False
        return total
    return count(n)
