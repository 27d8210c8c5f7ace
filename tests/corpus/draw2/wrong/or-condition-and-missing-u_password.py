vowel = ["a", "e", "i", "o"]

n, m = map(int, input().split())
arr = list(input().split())
arr.sort()
out = [""] * n


def make(depth, begin):
    if depth == n:
        a = sum(1 for ch in out if ch in vowel)
        b = n - a
        if a >= 1 or b >= 2:
            print("".join(out))
        return
    for k in range(begin, m):
        out[depth] = arr[k]
        make(depth + 1, k + 1)


make(0, 0)
