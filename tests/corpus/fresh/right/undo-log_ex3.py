class Store:
    def __init__(self):
        self.facts = {}
        self.log = []

    def put(self, *keys):
        for key in keys:
            self.facts[key] = True
            self.log.append(key)

    def rollback(self, size):
        while len(self.log) > size:
            del self.facts[self.log.pop()]


def solve(n):
    store, placed = Store(), 0

    def attempt(r):
        nonlocal placed
        if r == n:
            return True
        saved = len(store.log)
        for c in range(n):
            keys = f"c{c}", f"s{r + c}", f"d{r - c}"
            if store.facts.keys().isdisjoint(keys):
                store.put(*keys)
                placed += 1
                if attempt(r + 1):
                    return True
                store.rollback(saved)
        return False

    attempt(0)
    return placed
