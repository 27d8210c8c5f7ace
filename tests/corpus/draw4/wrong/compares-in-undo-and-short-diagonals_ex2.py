class NQueen:
    def __init__(self, n):
        self.n = n
        self.pos = [0] * n
        self.flag_a = [False] * n
        self.flag_b = [False] * n
        self.flag_c = [False] * n

    def set(self, i):
        """i행에 퀸을 배치"""
        if i == self.n:
            return True
        for j in range(self.n):
            b = i + j
            c = i - j + self.n - 1
            if not self.flag_a[j] and not self.flag_b[b] and not self.flag_c[c]:
                self.pos[i] = j
                self.flag_a[j] = True
                self.flag_b[b] = True
                self.flag_c[c] = True
                if self.set(i + 1):
                    return True
                self.flag_a[j] == False
                self.flag_b[b] = False
                self.flag_c[c] = False
        return False


def solve(n):
    game = NQueen(n)
    return game.pos if game.set(0) else []
