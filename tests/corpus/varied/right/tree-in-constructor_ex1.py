class Node:
    def __init__(self, n, path=()):
        self.leaves = int(len(path) == n)
        for col in range(n):
            if all(c != col and abs(c - col) != len(path) - r for r, c in enumerate(path)):
                self.leaves += Node(n, path + (col,)).leaves

def solve(n):
    return Node(n).leaves
