"""Arguments and answers, as the words that `runner::values` describes."""

from __future__ import annotations

DEEPEST = 32


def read(words: str) -> list[object]:
    lists: list[list[object]] = [[]]
    for word in words.split():
        if word == "[":
            lists.append([])
        elif word == "]":
            lists[-2].append(lists.pop())
        elif word in ("T", "F"):
            lists[-1].append(word == "T")
        elif word[0] == "s":
            lists[-1].append(bytes.fromhex(word[1:]).decode())
        else:
            lists[-1].append(int(word) if word.lstrip("-").isdigit() else float(word))
    return lists[0]


def write(value: object, depth: int = 0) -> str | None:
    """None for anything but numbers, booleans, strings, and lists or tuples of these."""
    if isinstance(value, bool):
        return "T" if value else "F"
    if isinstance(value, int):
        return f"{value:d}" if value.bit_length() < 64 else None
    if isinstance(value, float):
        return f"{value:.17e}" if abs(value) < float("inf") else None
    if isinstance(value, str):
        return "s" + value.encode("utf-8", "replace").hex()
    if not isinstance(value, (list, tuple)) or depth == DEEPEST:
        return None
    words = ["["]
    for item in value:
        word = write(item, depth + 1)
        if word is None:
            return None
        words.append(word)
    return " ".join([*words, "]"])
