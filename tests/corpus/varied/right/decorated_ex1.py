import functools

def counted(function):
    @functools.wraps(function)
    def wrapper(*args):
        wrapper.calls += 1
        return function(*args)
    wrapper.calls = 0
    return wrapper

@counted
def search(n, cols, ups, downs):
    row = len(cols)
    if row == n:
        return 1
    free = set(range(n)) - cols - {u - row for u in ups} - {d + row for d in downs}
    return sum(search(n, cols | {c}, ups | {c + row}, downs | {c - row}) for c in free)

def solve(n):
    return search(n, set(), set(), set())
