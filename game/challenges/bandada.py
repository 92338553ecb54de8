"""Challenges in Bandada: any solo game with one of our decks, at a place or not."""

from dataclasses import replace

from game.challenges.digits import YES_OR_NO, Digits
from game.challenges.kind import Kind, NoCodeError, Score
from game.rivals.thinking import Thought
from game.rules.bandada import COLOURS, FACES, RULES, Op, Place, Setup, Step
from game.rules.bandada import Score as CardScore
from game.speech import tr, tr_content
from game.storage import AnySitting
from game.storage.decks import SHIPPED, is_shipped, shipped_deck
from game.storage.routes import ROUTES, shipped_route

_POINTS = range(-256, 768)
_MARGINS = range(64)
_COLOURS, _FACES = (None, *COLOURS), (None, *FACES)


def _places() -> list[Place]:
    return [stop.place for route in ROUTES for stop in shipped_route(route).stops]


def _put_setup(digits: Digits, setup: Setup) -> None:
    if not is_shipped(setup.deck):
        raise NoCodeError(tr("This game has no code, because it was played with your own deck."))
    if setup.gifts or setup.season:
        raise NoCodeError(
            tr("This game has no code, because it was played with a journey's gifts.")
        )
    digits.put(setup.deck.name, [shipped_deck(deck).name for deck in SHIPPED])
    digits.put(setup.head_start, _POINTS)
    for flag in (setup.bonus, setup.pawns, setup.fitted):
        digits.put(flag, YES_OR_NO)
    for margin in setup.star_margins:
        digits.put(margin, _MARGINS)
    digits.put(setup.place and setup.place.id, [None, *(place.id for place in _places())])
    digits.put(setup.weather and setup.weather.op, [None, *Op])
    if weather := setup.weather:
        digits.put(weather.colour, _COLOURS)
        digits.put(weather.face, _FACES)
        digits.put(weather.every, YES_OR_NO)


def _take_setup(digits: Digits) -> Setup:
    deck, head_start = shipped_deck(digits.take(SHIPPED)), digits.take(_POINTS)
    bonus, pawns, fitted = (digits.take(YES_OR_NO) for _ in range(3))
    margins = digits.take(_MARGINS), digits.take(_MARGINS)
    place, weather = digits.take([None, *_places()]), None
    if op := digits.take([None, *Op]):
        weather = Step(op, digits.take(_COLOURS), digits.take(_FACES), digits.take(YES_OR_NO))
    return Setup(
        deck,
        solo=True,
        bonus=bonus,
        pawns=pawns,
        head_start=head_start,
        place=place and replace(place, weather=weather),
        fitted=fitted,
        star_margins=margins,
    )


def _dealt(setup: Setup, seed: int) -> Thought[str]:
    """The dice, and the order and the numbers of the cards."""
    yield
    state = RULES.start(setup, seed)
    parts: list[object] = [state.table.dice, setup.place and _numbers(setup.place.score)]
    for bird in (*state.table.row, *state.pile):
        steps = [(step.op.value, _COLOURS.index(step.colour), step.every) for step in bird.action]
        parts.append((bird.id, bird.corner, steps, _numbers(bird.score)))
    parts += [(card.id, card.corner, *map(_numbers, card.either)) for card in state.bonuses]
    return str(parts)


def _numbers(score: CardScore) -> tuple[object, ...]:
    return score.count.value, [colour.value for colour in score.colours], score.points, score.faces


def _check_dealt(sitting: AnySitting) -> Thought[None]:
    """A save carries its own cards, which may be those of an earlier release."""
    setup, seed, digits = sitting.match.setup, sitting.match.seed, Digits()
    _put_setup(digits, setup)
    if (yield from _dealt(setup, seed)) != (yield from _dealt(_take_setup(digits), seed)):
        raise NoCodeError(tr("This game has no code, because its cards have changed since."))


def _score(sitting: AnySitting) -> Score:
    points, rivals = sitting.match.state.table.totals
    return Score(points, rivals, helped=bool(sitting.hints))


def _describe_setup(setup: Setup) -> str:
    deck = tr_content(setup.deck.name)
    cards = f"{deck} · {tr_content(setup.place.name)}" if setup.place else deck
    return tr("{cards}, for the best margin", cards=cards)


KIND = Kind(
    rules=RULES,
    put_setup=_put_setup,
    take_setup=_take_setup,
    points=_POINTS,
    against=_POINTS,
    dealt=_dealt,
    check_dealt=_check_dealt,
    score=_score,
    merit=lambda setup, score: (not score.helped, score.points - score.against),
    describe_setup=_describe_setup,
    describe_score=lambda setup, score: tr(
        "{own} to the rival's {rivals}", own=score.points, rivals=score.against
    ),
)
