import heapq


def solve(n):
    todo = [()]
    while todo:
        board = heapq.heappop(todo)
        if len(board) == n:
            return list(board)
        for c in range(n):
            if all(c != q and abs(c - q) != len(board) - r for r, q in enumerate(board)):
                heapq.heappush(todo, board + (c,))
    return None
