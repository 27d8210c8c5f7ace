def is_prime(x):
    return x > 1 and all(x % d for d in range(2, x))


n = int(input())
ring = [1]
visited = [False] * (n + 1)
rings = []


def dfs():
    if len(ring) == n:
        if is_prime(ring[-1] + ring[0]):
            rings.append(ring[:])
        return
    for i in range(2, n + 1):
        if not visited[i] and is_prime(ring[0] + i):
            visited[i] = True
            ring.append(i)
            dfs()
            ring.pop()
            visited[i] = False


dfs()
for found in rings:
    print(*found)
print("end")
