import sys

for word in reversed(sys.stdin.read().split()):
    print(word)
