from collections import deque

def solve(n):
    spare, board = deque(range(n)), []
    def count():
        if not spare:
            return 1
        total = 0
        for _ in range(len(spare)):
            board.append(spare.popleft())
            if all(abs(board[-1] - c) != len(board) - 1 - r for r, c in enumerate(board[:-1])):
                total += count()
            spare.append(board.pop())
        return total
    return count()
