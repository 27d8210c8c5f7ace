"""A piece is (which of the four parts, its number)."""


def check(args, answer, expected):
    if not isinstance(answer, list) or not all(isinstance(item, str) for item in answer):
        return {"en": "the answer has to be a list of strings.", "ko": "답은 문자열의 리스트여야 해요."}
    for address in answer:
        if address not in expected:
            return {"en": f"{address} is not an address made of these digits.", "ko": f"{address}은(는) 이 숫자로 만든 주소가 아니에요."}
        if answer.count(address) > 1:
            return {"en": f"{address} is listed twice.", "ko": f"{address}이(가) 두 번 나와요."}
    for address in expected:
        if address not in answer:
            return {"en": f"{address} is missing.", "ko": f"{address}이(가) 빠졌어요."}
    return None


def conflict(args, pieces, piece):
    part, number = piece
    if part != len(pieces) or part > 3:
        return {"en": "that is not the next of the four parts.", "ko": "네 부분 가운데 다음 부분이 아니에요."}
    if not 0 <= number <= 255:
        return {"en": f"{number} is not from 0 to 255.", "ko": f"{number}은(는) 0 이상 255 이하가 아니에요."}
    if not args[0].startswith("".join(str(value) for _, value in [*pieces, piece])):
        return {"en": f"the next digits are not {number}.", "ko": f"다음에 오는 숫자는 {number}이(가) 아니에요."}
    return None


def draw(args, pieces):
    return [[number for _, number in pieces] + ["."] * (4 - len(pieces))]
