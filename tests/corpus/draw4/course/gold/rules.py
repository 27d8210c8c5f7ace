"""A piece is (row, col): a cell of the path. Both count from 0."""

from __future__ import annotations


def conflict(
    args: list[list[list[int]]], pieces: list[tuple[int, int]], piece: tuple[int, int]
) -> dict[str, str] | None:
    """None if the path may go on to this cell, or else why not."""
    grid, (row, col) = args[0], piece
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
        return {"en": "that cell is outside the mine.", "ko": "그 칸은 광산 밖이에요."}
    if grid[row][col] == 0:
        return {"en": "that cell has no gold.", "ko": "그 칸에는 금이 없어요."}
    if piece in pieces:
        return {"en": "that cell is already on the path.", "ko": "그 칸은 이미 경로에 있어요."}
    if pieces and abs(row - pieces[-1][0]) + abs(col - pieces[-1][1]) != 1:
        return {
            "en": "that cell does not share a side with the path's last cell.",
            "ko": "그 칸은 경로의 마지막 칸과 변이 맞닿아 있지 않아요.",
        }
    return None


def draw(args: list[list[list[int]]], pieces: list[tuple[int, int]]) -> list[list[str]]:
    """The mine, with the path's cells in brackets."""
    return [
        [f"[{gold}]" if (row, col) in pieces else str(gold) for col, gold in enumerate(line)]
        for row, line in enumerate(args[0])
    ]
