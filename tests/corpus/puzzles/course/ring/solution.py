import grader

PRIMES = {3, 5, 7, 11, 13, 17, 19}
n = int(input())
ring = []


def sit(number):
    seat = len(ring)
    grader.place(seat, number)
    ring.append(number)
    if len(ring) == n and number + 1 in PRIMES:
        print(*ring)
    for other in range(2, n + 1):
        if other not in ring and number + other in PRIMES:
            sit(other)
    ring.pop()
    grader.remove(seat, number)


sit(1)
print("end")
