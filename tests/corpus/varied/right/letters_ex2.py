def solve(n):
    files = "abcdefghijkl"[:n]
    def extend(word):
        if len(word) == n:
            return word
        for letter in files:
            gaps = [abs(ord(letter) - ord(other)) for other in word]
            if all(gap not in (0, len(word) - i) for i, gap in enumerate(gaps)):
                done = extend(word + letter)
                if done:
                    return done
        return None
    word = extend("")
    return [files.index(letter) for letter in word] if word else None
