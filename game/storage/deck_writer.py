"""Writes a deck as TOML, which `parse_deck_file` reads back equal."""

import tomli_w

from game.rules.bandada import Bird, Bonus, Score
from game.rules.bandada.wording import step_label
from game.storage.decks import DeckFile
from game.storage.toml_fields import FORMAT


def deck_text(deck: DeckFile) -> str:
    cards = _unless_empty(bird=[*map(_bird, deck.birds)], bonus=[*map(_bonus, deck.bonuses)])
    return tomli_w.dumps(
        {"format": FORMAT, "name": deck.name, **_unless_empty(id=deck.id), **cards}
    )


def _bird(bird: Bird) -> dict[str, object]:
    return {
        "id": bird.id,
        "name": bird.name,
        "action": [step_label(step) for step in bird.action],
        "score": _score(bird.score),
        "corner": bird.corner,
        **_unless_empty(picture=bird.picture, fact=bird.fact),
    }


def _bonus(bonus: Bonus) -> dict[str, object]:
    either = [_score(score) for score in bonus.either]
    card = {"id": bonus.id, "name": bonus.name, "either": either, "corner": bonus.corner}
    return {**card, **_unless_empty(picture=bonus.picture)}


def _score(score: Score) -> dict[str, object]:
    return {
        "count": score.count.value,
        "dice": _dice(score),
        **_unless_empty(faces=score.faces),
        "points": score.points,
    }


def _dice(score: Score) -> str | list[str]:
    if score.second:
        return [colour.value for colour in score.colours]
    return score.colour.value if score.colour else "all"


def _unless_empty(**fields: object) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}
