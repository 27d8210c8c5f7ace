"""A piece is (position, number)."""

from __future__ import annotations


def not_above(number: int, before: int) -> dict[str, str]:
    return {
        "en": f"{number} is not above {before}.",
        "ko": f"고른 수({number})가 앞의 수({before})보다 크지 않아요.",
    }


def conflict(
    args: list[int], pieces: list[tuple[int, int]], piece: tuple[int, int]
) -> dict[str, str] | None:
    (n, m), (position, number) = args, piece
    if position != len(pieces) or position >= m:
        return {
            "en": f"position {position} is not the next.",
            "ko": f"{position}번 위치를 채울 차례가 아니에요.",
        }
    if not 1 <= number <= n:
        return {"en": f"the numbers run from 1 to {n}.", "ko": f"수는 1부터 {n}까지예요."}
    if pieces and number <= pieces[-1][1]:
        return not_above(number, pieces[-1][1])
    return None


def check(
    args: list[int], answer: list[list[int]] | None, expected: list[list[int]]
) -> dict[str, str] | None:
    for way in answer or []:
        for before, number in zip(way, way[1:]):
            if number <= before:
                return not_above(number, before)
    if answer is None or sorted(answer) != sorted(expected):
        return {
            "en": f"there are {len(expected)} ways, each to be given once.",
            "ko": f"방법은 모두 {len(expected)}가지인데, 낸 답과 달라요.",
        }
    return None
