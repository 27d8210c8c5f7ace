def main():
    length, total = map(int, input().split())
    pool = sorted(input().split())
    result = []

    def choose(i, word, vowels):
        if i == total:
            return
        if len(word) == length:
            if vowels >= 1 and length - vowels >= 2:
                result.append(word)
            return
        # 고르는 경우, 안 고르는 경우
        choose(i + 1, word + pool[i], vowels + (pool[i] in "aeiou"))
        choose(i + 1, word, vowels)

    choose(0, "", 0)
    for word in result:
        print(word)


main()
