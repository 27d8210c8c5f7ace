def solve(n):
    todo, seen = [()], -1
    while todo:
        board = todo.pop()
        seen += 1
        if len(board) == n:
            break
        todo.extend(board + (c,) for c in reversed(range(n))
                    if all(b != c and abs(b - c) != len(board) - r for r, b in enumerate(board)))
    return seen
