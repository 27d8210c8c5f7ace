def solve(s):
    n = len(s)
    answer = []
    temp = []

    def cut(pos):
        # 끝까지 다 자른 경우
        if pos == n:
            answer.append(temp)
            return
        word = ""
        for j in range(pos, n):
            word += s[j]
            if word != word[::-1]:
                break
            temp.append(word)
            cut(j + 1)
            temp.pop()

    cut(0)
    return answer
