def valid(digits):
    *rest, last = digits
    return all(d != last and abs(d - last) != len(rest) - i for i, d in enumerate(rest))

def solve(n):
    digits, placed = [0], 0
    while digits:
        if valid(digits):
            placed += 1
            if len(digits) == n:
                break
            digits = digits + [0]
            continue
        while digits and digits[-1] == n - 1:
            digits = digits[:-1]
        if digits:
            digits[-1] += 1
    return placed
