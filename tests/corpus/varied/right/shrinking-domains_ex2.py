def solve(n):
    def assign(domains):
        if not domains:
            return []
        first, *rest = domains
        for value in first:
            narrowed = [[v for v in d if abs(v - value) not in (0, k)] for k, d in enumerate(rest, 1)]
            tail = assign(narrowed)
            if tail is not None:
                return [value] + tail
        return None
    return assign([list(range(n))] * n)
