def possible(a, b, sign):
    if sign == "<":
        return a < b
    return a > b


def solve(cnt, num):
    global mx, mn
    if cnt == n + 1:
        if mn == "":
            mn = num
        mx = num
        return
    for i in range(10):
        if not check[i]:
            if cnt == 0 or possible(num[-1], str(i), arr[cnt - 1]):
                check[i] = True
                num += str(i)
                solve(cnt + 1, num)
                check[i] = False


n = int(input())
arr = list(input().split())
check = [False] * 10
mx, mn = "", ""
solve(0, "")
print(mx)
print(mn)
