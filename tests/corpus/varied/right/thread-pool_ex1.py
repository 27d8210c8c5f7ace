from concurrent.futures import ThreadPoolExecutor

def count(n, board):
    if len(board) == n:
        return 1
    total = 0
    for col in range(n):
        if all(c != col and abs(c - col) != len(board) - r for r, c in enumerate(board)):
            total += count(n, board + [col])
    return total

def solve(n):
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(count, [n] * n, [[c] for c in range(n)]))
