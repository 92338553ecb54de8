"""A run of Bandada games between computers: a line of JSON for each, and a summary of all."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.rivals.bandada import play_out
from game.rivals.bandada.flights import fly
from game.rules.bandada import (
    COLOURS,
    Deck,
    Dice,
    Outcome,
    Setup,
    Table,
    colour_of,
    dice_of,
    events,
    wording,
)
from game.rules.bandada.gifts import Gift, Knack
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import Route
from game.rules.bandada.seasons import Season
from game.rules.bandada.setup import MAX_STARS
from game.rules.core import SEATS, Seat, with_item


@dataclass
class _Mean:
    total: float = 0
    count: int = 0

    def add(self, value: float) -> None:
        self.total += value
        self.count += 1

    def __format__(self, spec: str) -> str:
        return format(self.total / self.count, spec) if self.count else "-"


class Trials:
    def __init__(self, setup: Setup, levels: Sequence[str], alternate: bool) -> None:
        self._setup, self._levels, self._alternate = setup, levels, alternate
        self._draws, self._first = _Mean(), _Mean()
        self._wins, self._points = [_Mean(), _Mean()], [_Mean(), _Mean()]
        self._picks: defaultdict[str, _Mean] = defaultdict(_Mean)
        self._card_wins: defaultdict[str, _Mean] = defaultdict(_Mean)
        self._bonus_points: defaultdict[str, _Mean] = defaultdict(_Mean)

    def play(self, seed: int) -> dict[str, object]:
        swapped = self._alternate and self._draws.count % 2 == 1
        levels = self._levels[::-1] if swapped else self._levels
        table = play_out(self._setup, levels, seed).state.table
        result = Outcome.of(table)
        self._draws.add(result.winner is None)
        for player, seat in enumerate(SEATS[::-1] if swapped else SEATS):
            self._wins[player].add(result.winner == seat)
            self._points[player].add(result.totals[seat])
        self._count_cards(table, result.winner)
        return _line(table, seed, levels)

    def summary(self) -> str:
        setup, games = self._setup, self._draws.count
        names = [f"{number}. {level}" for number, level in enumerate(self._levels, 1)]
        if setup.solo:
            names.append("The solo rival")
        players = [
            (name, f"{wins:.1%}", f"{points:.1f}")
            for name, wins, points in zip(names, self._wins, self._points, strict=True)
        ]
        if not setup.solo:
            players.append(("Whoever starts", f"{self._first:.1%}", ""))
        players.append(("Draws", f"{self._draws:.1%}", ""))
        birds = [
            (bird.name, f"{self._picks[bird.id]:.1%}", f"{self._card_wins[bird.id]:.1%}")
            for bird in setup.deck.birds
        ]
        bonuses = [
            (card.name, f"{self._bonus_points[card.id]:.2f}", f"{self._card_wins[card.id]:.1%}")
            for card in setup.deck.bonuses
        ]
        parts = [
            f"Bandada, {games:,} {'game' if games == 1 else 'games'}: {setup.deck.name}",
            _columns(("Player", "Wins", "Mean score"), *players),
            _columns(("Bird", "Pick rate", "Owner wins"), *birds),
        ]
        if setup.bonus:
            parts.append(_columns(("Bonus card", "Mean score", "Owner wins"), *bonuses))
        return "\n\n".join(parts)

    def _count_cards(self, table: Table, winner: Seat | None) -> None:
        for seat in self._setup.players:
            for bird in table.flocks[seat]:
                self._card_wins[bird.id].add(winner == seat)
        for event in table.log:
            match event:
                case events.RoundBegan(round=1):
                    self._first.add(winner == event.first)
                case events.Drafted():
                    for bird in event.row:
                        self._picks[bird.id].add(bird is event.bird)
                case events.BonusScored():
                    self._bonus_points[event.card.id].add(event.tally.points)
                    self._card_wins[event.card.id].add(winner == event.seat)


class Flights:
    """Journeys along a route, in which each stop is played once, won or lost."""

    def __init__(
        self, route_id: str, route: Route, deck: Deck | None, season: Season, level: str
    ) -> None:
        self._id, self._route, self._season, self._level = route_id, route, season, level
        self._deck = deck or route.deck
        self._stars: list[Counter[int]] = [Counter() for _ in route.stops]
        self._gifts: list[Counter[str]] = [Counter() for _ in route.stops]

    def play(self, seed: int) -> list[dict[str, object]]:
        lines = []
        journey = Journey.begin(self._route, self._deck, seed, self._season)
        for number, (way, match, stars) in enumerate(fly(journey, self._level)):
            setup = match.setup
            self._stars[number][stars] += 1
            self._gifts[number][setup.gifts[-1].kind.value if setup.gifts else "none"] += 1
            more = {
                "route": self._id,
                "stop": number + 1,
                "companion": setup.companions[-1].id if setup.companions else None,
                "gifts": [_gift(gift) for gift in setup.gifts],
                "way": "hard" if way.hard else "gentle",
                "stars": stars,
            }
            lines.append(_line(match.state.table, match.seed, [self._level]) | more)
        return lines

    def summary(self) -> str:
        count = self._stars[0].total()
        rows = [("Stop", "Wins", "Three stars", "  Commonest new gift")]
        for stop, stars, gifts in zip(self._route.stops, self._stars, self._gifts, strict=True):
            kind, times = gifts.most_common(1)[0]
            rates = f"{1 - stars[0] / count:.1%}", f"{stars[MAX_STARS] / count:.1%}"
            rows.append((stop.place.name, *rates, f"  {kind} ({times / count:.0%})"))
        journeys = f"{count:,} {'journey' if count == 1 else 'journeys'} by {self._level}"
        title = f"Migration, {journeys}: {self._route.name}, {wording.season_name(self._season)}"
        return f"{title}, with {self._deck.name}\n\n{_columns(*rows)}"


def _gift(gift: Gift) -> dict[str, object]:
    about: dict[str, object] = {"kind": gift.kind.value, "golden": gift.golden}
    if isinstance(gift, Knack):
        return about | {"step": wording.step_label(gift.step)}
    return about | {"bird": gift.bird, "points": gift.points}


def _columns(*rows: tuple[str, ...]) -> str:
    width = max(len(row[0]) for row in rows)
    lines = (f"{name:<{width}}{a:>12}{b:>12}{''.join(rest)}" for name, a, b, *rest in rows)
    return "\n".join(map(str.rstrip, lines))


def _line(table: Table, seed: int, levels: Sequence[str]) -> dict[str, object]:
    result = Outcome.of(table)
    return {
        "scores": result.totals,
        "winner": result.winner,
        "log": _log(table),
        "seed": seed,
        "levels": levels,
    }


def _log(table: Table) -> list[dict[str, object]]:
    """The public shape of the log, in which a draft and all its action are one entry."""
    entries: list[dict[str, object]] = []
    dice: Dice = ()
    for event in table.log:
        entry = _entry(event, dice)
        # Weather may change four dice at once, and is still one entry.
        if entry and not (entries and entry["event"] == entries[-1]["event"] == "weather"):
            entries.append(entry)
        match event:
            case events.Rolled():
                dice = event.dice
            case events.DieChanged():
                dice = with_item(dice, event.die, event.after)
                entries[-1]["after"] = _by_colour(dice)
            case events.KnackScored():
                entries[-1]["points"] = event.points(0)
            case events.DraftScored():
                entries[-1]["points"] = event.tally.points
    return entries


def _entry(event: events.Event, dice: Dice) -> dict[str, object] | None:
    match event:
        case events.Drafted():
            return {
                "event": "draft",
                "round": event.round,
                "seat": event.seat,
                "row": [bird.id for bird in event.row],
                "bird": event.bird.id,
                "before": _by_colour(dice),
                "after": None,
                "points": 0,
            }
        case events.DieChanged(by_pawn=True):
            return {
                "event": "pawn",
                "round": event.round,
                "seat": event.seat,
                "colour": colour_of(event.die).value,
                "before": _by_colour(dice),
            }
        case events.DieChanged(by_weather=True):
            return {"event": "weather", "round": event.round, "before": _by_colour(dice)}
        case events.KnackUsed():
            step = wording.step_label(event.knack.step)
            return {
                "event": "knack",
                "round": event.round,
                "step": step,
                "before": _by_colour(dice),
            }
        case events.Swapped():
            birds = {"out": event.out.id, "in": event.drawn.id}
            return {"event": "swap", "round": event.round, "seat": event.seat, **birds}
        case events.RoundScored():
            points = [event.points(seat) for seat in SEATS]
            return {
                "event": "score",
                "round": event.round,
                "dice": _by_colour(dice),
                "points": points,
            }
        case events.BonusScored():
            card = event.card.id
            return {
                "event": "bonus",
                "seat": event.seat,
                "card": card,
                "points": event.tally.points,
            }
        case events.RivalScored():
            ids = [bird.id for bird in event.birds]
            return {"event": "rival", "birds": ids, "card": event.card.id, "points": event.points}
        case _:
            return None


def _by_colour(dice: Dice) -> dict[str, list[int]]:
    return {colour.value: sorted(dice[die] for die in dice_of(colour)) for colour in COLOURS}
