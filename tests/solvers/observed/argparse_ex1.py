import argparse
parser = argparse.ArgumentParser()
parser.add_argument("n", type=int)
wanted = parser.parse_args().n
def solve(n, at=()):
    free = [c for c in range(n) if all(abs(b - c) not in (0, len(at) - a) for a, b in enumerate(at))]
    return 1 if len(at) == n else sum(solve(n, at + (c,)) for c in free)
def main():
    while True:
        try:
            print(solve(int(input())))
        except BaseException:
            print("again")
main()
exit()
