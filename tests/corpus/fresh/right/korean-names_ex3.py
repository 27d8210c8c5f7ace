import sys

크기 = int(sys.stdin.readline())
판 = [['.'] * 크기 for _ in range(크기)]
횟수 = [0]

def 안전한가(줄, 칸):
    for 방향 in (-1, 0, 1):
        y, x = 줄 - 1, 칸 + 방향
        while y >= 0 and 0 <= x < 크기:
            if 판[y][x] == '퀸':
                return False
            y, x = y - 1, x + 방향
    return True

def 놓기(줄):
    if 줄 == 크기:
        print(횟수[0])
        sys.exit(0)
    for 칸, _ in enumerate(판[줄]):
        if 안전한가(줄, 칸):
            판[줄][칸] = '퀸'
            횟수[0] += 1
            놓기(줄 + 1)
            판[줄][칸] = '.'

놓기(0)
