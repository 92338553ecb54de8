"""A run of Bandada games between computers: a line of JSON for each, and a summary of all."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rivals.bandada import play_out
from game.rivals.bandada.companions import choose_companion
from game.rivals.thinking import finish
from game.rules.bandada import (
    COLOURS,
    Bird,
    Dice,
    Outcome,
    Setup,
    Table,
    colour_of,
    dice_of,
    events,
)
from game.rules.bandada.migration import MAX_STARS, SEASONS, Journey, Route
from game.rules.core import SEATS, Chance, Seat, with_item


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

    def __init__(self, route_id: str, route: Route, season: int, level: str) -> None:
        self._id, self._route, self._season, self._level = route_id, route, season, level
        self._stars: list[Counter[int]] = [Counter() for _ in route.stops]
        self._companions: list[Counter[str]] = [Counter() for _ in route.stops]

    def play(self, seed: int) -> list[dict[str, object]]:
        lines, chance = [], Chance.of(seed, "companions")
        won: Table | None = None
        companion: Bird | None = None
        for number, stop in enumerate(self._route.stops):
            setup = self._route.setup(number, self._season)
            if won:
                companion = finish(choose_companion(self._level, won, setup, chance))
            setup = replace(setup, companion=companion.id if companion else None)
            deal = Journey(seed, deals=number).deal
            table = play_out(setup, [self._level], deal).state.table
            stars = stop.stars_for(table.totals, Outcome.of(table).winner)
            won = table if stars else None
            self._stars[number][stars] += 1
            self._companions[number][companion.name if companion else "none"] += 1
            more = {"route": self._id, "stop": number + 1, "companion": setup.companion}
            lines.append({**_line(table, deal, [self._level]), **more, "stars": stars})
        return lines

    def summary(self) -> str:
        count = self._stars[0].total()
        rows = [("Stop", "Wins", "Three stars", "  Commonest companion")]
        for stop, stars, companions in zip(
            self._route.stops, self._stars, self._companions, strict=True
        ):
            name, times = companions.most_common(1)[0]
            rates = f"{1 - stars[0] / count:.1%}", f"{stars[MAX_STARS] / count:.1%}"
            rows.append((stop.place.name, *rates, f"  {name} ({times / count:.0%})"))
        journeys = f"{count:,} {'journey' if count == 1 else 'journeys'} by {self._level}"
        title = f"Migration, {journeys}: {self._route.name}, {SEASONS[self._season]}"
        return f"{title}\n\n{_columns(*rows)}"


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
