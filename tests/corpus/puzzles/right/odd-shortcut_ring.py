n = int(input())
prime = [x > 1 and all(x % d for d in range(2, x)) for x in range(2 * n + 1)]
seats = [1] * n


def fill(seat, used):
    if seat == n:
        if prime[seats[-1] + 1]:
            print(*seats)
        return
    for x in range(2 + (seat + 1) % 2, n + 1, 2):
        if not used >> x & 1 and prime[seats[seat - 1] + x]:
            seats[seat] = x
            fill(seat + 1, used | 1 << x)


if n % 2 == 0:
    fill(1, 0)
print("end")
