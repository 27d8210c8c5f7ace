import sys

words = sys.stdin.read().split()
for i in range(len(words) - 1, -1, -1):
    print(words[i])
