"""`validate`: what does the game make of this deck, cube set, theme or word list?"""

import textwrap
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from game.cli.arguments import Commands, read_input
from game.cli.output import remark, show
from game.rules.bandada import Deck
from game.rules.bandada.route import Route
from game.rules.bandada.wording import score_label, step_label
from game.storage.content.kinds import Content, parse_content
from game.storage.pictures import picture_beside
from game.storage.routes import looks_like_route, parse_route
from game.storage.text import ContentError
from game.words import Referee

_MAX_REMARKS = 20


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "validate", help="read a deck, route, cube set, theme or word list"
    )
    parser.add_argument("file", metavar="FILE", help="- for stdin")
    parser.set_defaults(run=_validate)


def _validate(options: Namespace) -> int:
    content = read_input(options.file, partial(_parse, file_name=options.file))
    if not isinstance(content, Content):
        show(f"Understood the route {content.name}, for the deck {content.deck.name}.")
        show(*_stops(content))
        return 0
    show(f"Understood {content.describe()}.")
    show(*_details(content))
    remarks = (*content.remarks, *_unfit_pictures(content, Path(options.file).parent))
    for line in remarks[:_MAX_REMARKS]:
        remark(line)
    if rest := remarks[_MAX_REMARKS:]:
        remark(f"and {len(rest):,} more like these")
    return 0


def _parse(text: str, file_name: str) -> Content | Route:
    return parse_route(text) if looks_like_route(text) else parse_content(text, file_name)


def _unfit_pictures(content: Content, folder: Path) -> Iterator[str]:
    birds = (bird for deck in content.decks.values() for bird in deck.birds)
    for name in dict.fromkeys(bird.picture for bird in birds if bird.picture):
        try:
            picture_beside(folder, name)
        except ContentError as error:
            yield f"the picture {name} cannot be shown: {error}"


def _stops(route: Route) -> Iterator[str]:
    for stop in route.stops:
        place = stop.place
        parts = [f"scores {score_label(place.score)}"]
        if place.weather:
            parts.append(f"weather {step_label(place.weather)}")
        if stop.bonus:
            parts.append("a bonus card")
        if stop.pawn:
            parts.append("a pawn")
        yield f"  {place.name}: {'; '.join(parts)}"


def _details(content: Content) -> Iterator[str]:
    lists = content.lists()
    lists.pop("Cards", None)  # Each card gets a line of its own, below.
    for kind, items in lists.items():
        yield from _listed(kind, items)
    unplayable = filter(Referee().refusal, lists.get("Words", ()))
    yield from _listed("Playable only as house words", unplayable)
    for deck in content.decks.values():
        yield from _cards(deck)


def _listed(label: str, items: Iterable[str]) -> list[str]:
    text = " ".join(items)
    return textwrap.wrap(text, 79, initial_indent=f"{label}: ", subsequent_indent="  ")


def _cards(deck: Deck) -> Iterator[str]:
    yield f"Its name in the file: {deck.name}"
    for bird in deck.birds:
        action = ", ".join(map(step_label, bird.action))
        yield f"  {bird.name} (corner {bird.corner}): {action}; scores {score_label(bird.score)}"
    for bonus in deck.bonuses:
        either = ", or ".join(map(score_label, bonus.either))
        yield f"  {bonus.name} (bonus, corner {bonus.corner}): {either}"
