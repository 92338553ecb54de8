"""What to do with a copy of a match that has come from elsewhere."""

import re
from dataclasses import replace
from itertools import count

from game.storage.matches.records import Records
from game.storage.matches.rows import DISCARDED, Kinship, MatchRows, Snapshot, kinship
from game.storage.sitting import Player

_BRANCH = re.compile(r"--\d+$")
_LONGEST_ROOT = 58


def placed(
    copy: Snapshot, rows: MatchRows, records: Records
) -> tuple[Snapshot, Snapshot | None] | None:
    """The copy as it should be stored, and the stored one that it replaces. None if it is no news.

    Of two copies, the one whose moves continue the other's wins. If they diverge, the second is
    kept as a branch, under the same id with `--2` added, and so on.
    """
    own_id = copy.summary.id
    root = _BRANCH.sub("", own_id)
    branches = (f"{root[:_LONGEST_ROOT]}--{number}" for number in count(2))
    family = [root]
    while rows.is_known(branch := next(branches)):
        family.append(branch)
    for match_id in dict.fromkeys((own_id, *family)):
        stored = rows.read(match_id)
        if stored and (standing := kinship(copy, stored)) is not Kinship.APART:
            if not _improves(copy, stored, standing):
                return None
            return with_players(copy.under(match_id), stored.summary.players), stored
    if rows.read(own_id):
        return copy.under(branch), None
    if reason := rows.why_gone(own_id):
        is_played_out = copy.result is not None and copy.result.complete
        return (copy, None) if reason == DISCARDED and is_played_out else None
    return None if copy.is_open and records.has(own_id) else (copy, None)


def with_players(copy: Snapshot, players: tuple[Player, ...]) -> Snapshot:
    result = replace(copy.result, players=players) if copy.result else None
    return replace(copy, summary=replace(copy.summary, players=players), result=result)


def _improves(copy: Snapshot, stored: Snapshot, standing: Kinship) -> bool:
    if copy.is_open and not stored.is_open:  # It was given up here, and that stands.
        return copy.result is not None and standing is Kinship.AHEAD
    if standing is Kinship.LEVEL:
        has_grade = copy.summary.grade is not None and stored.summary.grade is None
        return has_grade or (stored.is_open and not copy.is_open)
    return standing is Kinship.AHEAD
