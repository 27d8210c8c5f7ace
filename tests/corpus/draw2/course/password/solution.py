import grader

length, count = map(int, input().split())
letters = sorted(input().split())
word = []


def extend(start):
    if len(word) == length:
        vowels = sum(letter in "aeiou" for letter in word)
        if vowels >= 1 and length - vowels >= 2:
            print("".join(word))
        return
    position = len(word)
    for i in range(start, count):
        code = ord(letters[i]) - ord("a")
        grader.place(position, code)
        word.append(letters[i])
        extend(i + 1)
        word.pop()
        grader.remove(position, code)


extend(0)
