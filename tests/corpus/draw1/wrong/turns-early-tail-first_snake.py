class Game:
    RIGHT_OF = {'E': 'S', 'S': 'W', 'W': 'N', 'N': 'E'}
    LEFT_OF = {'E': 'N', 'N': 'W', 'W': 'S', 'S': 'E'}
    STEP = {'E': (0, 1), 'S': (1, 0), 'W': (0, -1), 'N': (-1, 0)}

    def __init__(self):
        self.n = int(input())
        self.apples = [list(map(int, input().split())) for _ in range(int(input()))]
        pairs = [input().split() for _ in range(int(input()))]
        self.turns = {int(a): b for a, b in pairs}
        self.body = [[1, 1]]
        self.face = 'E'
        self.clock = 0

    def tick(self):
        self.clock += 1
        order = self.turns.get(self.clock)
        if order == 'D':
            self.face = self.RIGHT_OF[self.face]
        elif order == 'L':
            self.face = self.LEFT_OF[self.face]
        dr, dc = self.STEP[self.face]
        head = [self.body[-1][0] + dr, self.body[-1][1] + dc]
        if not (0 < head[0] <= self.n and 0 < head[1] <= self.n):
            return False
        if head in self.apples:
            self.apples.remove(head)
        else:
            del self.body[0]
        if head in self.body:
            return False
        self.body.append(head)
        return True


game = Game()
while game.tick():
    pass
print(game.clock)
