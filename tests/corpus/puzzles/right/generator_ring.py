PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23}


def rings(ring, rest):
    if not rest and ring[-1] + 1 in PRIMES:
        yield ring
    for x in sorted(rest):
        if ring[-1] + x in PRIMES:
            yield from rings(ring + (x,), rest - {x})


n = int(input())
for ring in rings((1,), set(range(2, n + 1))):
    print(" ".join(map(str, ring)))
print("end")
