def main():
    n, k = map(int, input().split())
    row = [1]

    def go():
        if len(row) == n:
            return 1
        total = 0
        for number in range(1, k + 1):
            row.append(number)
            m = len(row)
            if not any(row[m - d:] == row[m - 2 * d:m - d] for d in range(1, m // 2 + 1)):
                total += go()
            row.pop()
        return total

    print(go() * k)


main()
