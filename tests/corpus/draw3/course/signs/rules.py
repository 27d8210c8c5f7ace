"""A piece is (position, digit)."""


def conflict(args, pieces, piece):
    signs = args.split()[1:]
    position, digit = piece
    if position != len(pieces) or position > len(signs) or not 0 <= digit <= 9:
        return {"en": "that is not the next position, or not a digit.", "ko": "다음 자리가 아니거나 숫자가 아니에요."}
    if any(digit == other for _, other in pieces):
        return {"en": f"{digit} is already used.", "ko": f"숫자 {digit}은(는) 이미 썼어요."}
    if pieces:
        before, sign = pieces[-1][1], signs[position - 1]
        if (before < digit) != (sign == "<"):
            return {"en": f"{before} {sign} {digit} does not hold.", "ko": f"{before} {sign} {digit}은(는) 성립하지 않아요."}
    return None


def draw(args, pieces):
    signs = args.split()[1:]
    digits = dict(pieces)
    row = [digits.get(0, ".")]
    for position, sign in enumerate(signs, 1):
        row += [sign, digits.get(position, ".")]
    return [row]
