L, C = map(int, input().split())
chars = input().split()
sorted(chars)


def valid(word):
    mo = 0  # 모음
    ja = 0  # 자음
    for ch in word:
        if ch in "aeiou":
            mo += 1
        else:
            ja += 1
    return mo >= 1 and ja >= 2


def dfs(idx, word):
    if len(word) == L:
        if valid(word):
            print(word)
        return
    for i in range(idx, C):
        dfs(i + 1, word + chars[i])


dfs(0, "")
