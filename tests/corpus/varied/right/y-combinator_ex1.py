def solve(n):
    fix = lambda f: (lambda x: f(lambda *a: x(x)(*a)))(lambda x: f(lambda *a: x(x)(*a)))
    count = fix(lambda again: lambda qs: 1 if len(qs) == n else sum(
        again(qs + (c,)) for c in range(n)
        if all(q != c and abs(q - c) != len(qs) - r for r, q in enumerate(qs))))
    return count(())
