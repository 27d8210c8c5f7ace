def fits(k):
    return all(at[j] != at[k] and abs(at[j] - at[k]) != k - j for j in range(1, k))
def walk(k):
    global ways
    if not fits(k):
        return
    if k == size:
        ways += 1
        return
    for place in range(1, size + 1):
        at[k + 1] = place
        walk(k + 1)
size = int(input("n (1-14): "))
at, ways = [0] * (size + 1), 0
walk(0)
print(f"{size}-Queens: {ways} ways")
print("Press Enter to leave")
input()
