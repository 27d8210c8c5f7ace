def primes(k):
    found, p = [], 1
    while len(found) < k:
        p += 1
        if all(p % q for q in found):
            found.append(p)
    return found


def solve(n):
    P = primes(5 * n)

    def walk(r, product):
        if r == n:
            return 1
        total = 0
        for c in range(n):
            code = P[c] * P[n + r + c] * P[4 * n + r - c]
            if product % P[c] and product % P[n + r + c] and product % P[4 * n + r - c]:
                total += walk(r + 1, product * code)
        return total

    return walk(0, 1)
