def boards(n, at):
    if len(at) == n:
        return [at]
    found = []
    for c in range(n):
        if all(abs(b - c) not in (0, len(at) - a) for a, b in enumerate(at)):
            found = [*found, *boards(n, at + [c])]
    return found
print(f"{len(boards(int(input()), []))}")
