"""A piece is (index, number)."""

from __future__ import annotations

from typing import Any


def conflict(
    args: list[Any], pieces: list[tuple[int, int]], piece: tuple[int, int]
) -> dict[str, str] | None:
    numbers, target = args
    if piece not in enumerate(numbers):
        return {"en": "that index does not hold that number.", "ko": "그 인덱스에 그 수가 없어요."}
    if piece in pieces:
        return {"en": f"{piece[1]} is already taken.", "ko": f"이미 고른 수({piece[1]})예요."}
    if sum(number for _, number in [*pieces, piece]) > target:
        return {"en": f"the sum is then over {target}.", "ko": f"합이 목표({target})를 넘어요."}
    return None


def check(
    args: list[Any], answer: list[int] | None, expected: list[int] | None
) -> dict[str, str] | None:
    numbers, target = args
    if answer is None:
        return None if expected is None else {"en": "there is a solution.", "ko": "해가 있어요."}
    if any(answer.count(number) > numbers.count(number) for number in answer):
        return {
            "en": "a number is not in the list, or was already taken.",
            "ko": "리스트에 없거나 이미 고른 수가 있어요.",
        }
    if sum(answer) != target:
        return {"en": f"the sum is {sum(answer)}.", "ko": f"합({sum(answer)})이 목표와 달라요."}
    return None


def draw(args: list[Any], pieces: list[tuple[int, int]]) -> list[list[object]]:
    taken = [index for index, _ in pieces]
    return [args[0], ["+" * taken.count(index) or "." for index in range(len(args[0]))]]
