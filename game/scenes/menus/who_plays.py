"""A saved match's players and occasion, in a few words."""

from datetime import date

from game.scenes.common.dates import full_date
from game.speech import all_of, tr
from game.storage import Summary
from game.storage.sitting import FROM_A_FRIEND, MIGRATION, ROUND_THE_TABLE


def who_plays(save: Summary) -> str:
    names = all_of(save.names)
    if save.occasion and save.occasion.kind == MIGRATION:
        return tr("{name}, Migration stop {number}", name=names, number=save.occasion.stop + 1)
    if save.occasion and save.occasion.kind == ROUND_THE_TABLE:
        return tr("{name}, round the table", name=names)
    if save.occasion and save.occasion.kind == FROM_A_FRIEND:
        return " · ".join((names, tr("A challenge from a friend")))
    if save.daily:
        return tr(
            "{name}, daily of {day}", name=names, day=full_date(date.fromisoformat(save.daily))
        )
    return names
