"""A piece is a hit: (the egg that is held, the egg that it hits), both from 0."""


def strengths(args, pieces):
    numbers = list(map(int, args.split()))[1:]
    strength, weight = numbers[0::2], numbers[1::2]
    for held, target in pieces:
        if 0 <= held < len(weight) and 0 <= target < len(weight):
            strength[held] -= weight[target]
            strength[target] -= weight[held]
    return strength


def conflict(args, pieces, piece):
    strength = strengths(args, pieces)
    held, target = piece
    if not (0 <= held < len(strength) and 0 <= target < len(strength)):
        return {"en": "there is no such egg.", "ko": "그런 계란은 없어요."}
    if pieces and held <= pieces[-1][0]:
        return {"en": f"the turn of egg {held} is over.", "ko": f"{held}번 계란의 차례는 지났어요."}
    if held == target:
        return {"en": "an egg cannot hit itself.", "ko": "계란은 자기 자신을 칠 수 없어요."}
    for egg in piece:
        if strength[egg] <= 0:
            return {"en": f"egg {egg} is already broken.", "ko": f"{egg}번 계란은 이미 깨졌어요."}
    return None


def draw(args, pieces):
    return [[left if left > 0 else "x" for left in strengths(args, pieces)]]
