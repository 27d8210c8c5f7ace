def backtrack(candidate, reject, accept, extensions):
    if reject(candidate):
        return None
    if accept(candidate):
        return candidate
    for longer in extensions(candidate):
        found = backtrack(longer, reject, accept, extensions)
        if found:
            return found
    return None

def solve(n):
    def reject(b):
        return any(b[i] == b[-1] or abs(b[i] - b[-1]) == len(b) - 1 - i for i in range(len(b) - 1))
    return backtrack([], reject, lambda b: len(b) == n, lambda b: [b + [c] for c in range(n)])
