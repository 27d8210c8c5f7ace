"""A piece is (slot, player): a player who joins the first team. Both count from 0."""

from __future__ import annotations


def conflict(args: str, pieces: list[tuple[int, int]], piece: tuple[int, int]) -> dict[str, str] | None:
    """None if the player may join the first team, or else why not."""
    n, player = int(args.split()[0]), piece[1]
    if not 0 <= player < n:
        return {"en": f"there is no player {player}.", "ko": f"{player}번 선수는 없어요."}
    if any(player == other for _, other in pieces):
        return {"en": f"player {player} is already in the team.", "ko": f"{player}번 선수는 이미 팀에 있어요."}
    if len(pieces) >= n // 2:
        return {"en": "the team is already full.", "ko": "팀이 이미 다 찼어요."}
    return None


def draw(args: str, pieces: list[tuple[int, int]]) -> list[list[str]]:
    """The players, with a mark under those of the first team."""
    players = range(int(args.split()[0]))
    taken = {player for _, player in pieces}
    return [[str(player) for player in players], ["+" if player in taken else "." for player in players]]
