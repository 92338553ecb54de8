"""`validate`: what does the game make of this deck, cube set, theme or word list?"""

import textwrap
from argparse import Namespace
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from game.cli.arguments import Commands, UsageError, add_language, language_from, read_input
from game.cli.output import remark, show
from game.rules.bandada import Deck
from game.rules.bandada.route import Route
from game.rules.bandada.wording import score_label, step_label
from game.speech import figure, tr
from game.storage.content.contents import Content
from game.storage.content.kinds import parse_content
from game.storage.content.offer import read_offer
from game.storage.pictures import picture_beside
from game.storage.routes import looks_like_route, parse_route
from game.storage.text import ContentError
from game.words import Language, Referee

_MAX_REMARKS = 20


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "validate", help=tr("read a deck, route, cube set, theme or word list")
    )
    parser.add_argument("file", metavar="FILE", help="- for stdin")
    add_language(parser)
    parser.set_defaults(run=_validate)


def _validate(options: Namespace) -> int:
    content, unfit = _read(options.file, language_from(options))
    if not isinstance(content, Content):
        show(
            tr(
                "Understood the route {name}, for the deck {deck}.",
                name=content.name,
                deck=content.deck.name,
            )
        )
        show(*_stops(content))
        return 0
    show(tr("Understood {what}.", what=content.describe()))
    show(*_details(content))
    remarks = [*content.remarks]
    for name, cause in unfit.items():
        remarks.append(tr("the picture {name} cannot be shown: {cause}", name=name, cause=cause))
    for line in remarks[:_MAX_REMARKS]:
        remark(line)
    if rest := remarks[_MAX_REMARKS:]:
        remark(tr("and {number} more like these", number=figure(len(rest))))
    return 0


def _read(file_name: str, language: Language) -> tuple[Content | Route, Mapping[str, str]]:
    """What the file holds, and why each of its unfit pictures cannot be shown."""
    path, unfit = Path(file_name), {}
    if path.suffix.lower() == ".zip":
        try:
            offer = read_offer(path, language)
        except ContentError as error:
            raise UsageError(f"{file_name}: {error}") from error
        return offer.content, offer.unfit_pictures
    content = read_input(file_name, partial(_parse, file_name=file_name, language=language))
    for name in content.pictures if isinstance(content, Content) else ():
        try:
            picture_beside(path.parent, name)
        except ContentError as error:
            unfit[name] = str(error)
    return content, unfit


def _parse(text: str, file_name: str, language: Language) -> Content | Route:
    return (
        parse_route(text)
        if looks_like_route(text)
        else parse_content(text, file_name, usual=language)
    )


def _stops(route: Route) -> Iterator[str]:
    for stop in route.stops:
        place = stop.place
        parts = [tr("scores {score}", score=score_label(place.score))]
        if place.weather:
            parts.append(tr("weather {step}", step=step_label(place.weather)))
        if stop.bonus:
            parts.append(tr("a bonus card"))
        if stop.pawn:
            parts.append(tr("a pawn"))
        yield f"  {place.name}: {'; '.join(parts)}"


def _details(content: Content) -> Iterator[str]:
    for kind, items in content.lists().items():
        yield from _listed(kind, items)
    unplayable = filter(Referee(language=content.language).refusal, content.theme_words)
    yield from _listed(tr("Playable only as house words"), unplayable)
    for deck in content.decks.values():
        yield from _cards(deck)


def _listed(label: str, items: Iterable[str]) -> list[str]:
    text = " ".join(items)
    return textwrap.wrap(text, 79, initial_indent=f"{label}: ", subsequent_indent="  ")


def _cards(deck: Deck) -> Iterator[str]:
    yield tr("Its name in the file: {name}", name=deck.name)
    for bird in deck.birds:
        action = ", ".join(map(step_label, bird.action))
        yield tr(
            "  {name} (corner {corner}): {action}; scores {score}",
            name=bird.name,
            corner=bird.corner,
            action=action,
            score=score_label(bird.score),
        )
    for bonus in deck.bonuses:
        first, second = map(score_label, bonus.either)
        yield tr(
            "  {name} (bonus, corner {corner}): {first}, or {second}",
            name=bonus.name,
            corner=bonus.corner,
            first=first,
            second=second,
        )
