"""What both games offer once a match is over."""

from datetime import date
from functools import partial

from game.rules.core import Match, other
from game.scenes.app import NAME, App
from game.storage import AnySitting, Sitting
from game.storage.sitting import PAST_DAILY, new_seed
from game.ui import Action, Box, Canvas
from game.ui.widgets import buttons


def ending_buttons(
    canvas: Canvas, box: Box, app: App, sitting: AnySitting, **extras: tuple[str, Action]
) -> None:
    """Rematch (or Copy, after a daily challenge), any `extras`, Step through and Menu."""
    replay = app.game_of(sitting).screens().replay
    label, act = ("Copy result", copy_result) if sitting.daily else ("Rematch", rematch)
    choices: dict[str, tuple[str, Action]] = {
        "again": (label, partial(act, app, sitting)),
        **extras,
        "replay": ("Step through", lambda: app.push(replay(app, sitting))),
        "menu": ("Menu", app.go_home),
    }
    buttons(canvas, box.spread(len(choices), 210, 14), choices)


def rematch(app: App, sitting: AnySitting) -> None:
    match = sitting.match
    setup = app.game_of(sitting).screens().setup_again(app, match)
    app.play(Sitting(Match(match.rules, setup, new_seed()), sitting.players))


def footnote(app: App, sitting: AnySitting) -> str:
    """The seed, with the streak or the head-to-head score. The match must be in the records."""
    if sitting.occasion == PAST_DAILY:
        return f"Daily challenge of {sitting.daily}. A past day counts for no streak."
    if sitting.daily:
        return f"Daily challenge of {sitting.daily}. Streak: {_streak(app, sitting)}."
    if len(sitting.players) < 2 or not sitting.people:
        return f"Deal {sitting.match.seed}"
    seat = sitting.people[0]  # The computer has no records of its own.
    person, rival = sitting.players[seat].person, sitting.players[other(seat)].identity
    wins, losses, _ = app.profile.records.win_loss(person, sitting.match.rules.name, rival)
    left, right = (wins, losses) if seat == 0 else (losses, wins)
    return f"Head to head: {left} to {right}. Deal {sitting.match.seed}"


def share_line(app: App, sitting: AnySitting) -> str:
    game = app.game_of(sitting)
    summary, *picture = game.screens().daily_summary(sitting).split("\n")
    is_late = sitting.occasion == PAST_DAILY
    coda = "Played later." if is_late else f"Streak {_streak(app, sitting)}."
    return "\n".join((f"{NAME}, {game.title} daily {sitting.daily}: {summary}. {coda}", *picture))


def _streak(app: App, sitting: AnySitting) -> int:
    """The player's streak as it stood on the day of this challenge."""
    day = date.fromisoformat(sitting.daily or "")
    return app.profile.records.streak(sitting.players[0].person, sitting.match.rules.name, day)


def copy_result(app: App, sitting: AnySitting) -> None:
    line = share_line(app, sitting)
    busy = "Another program is using the clipboard. Try again."
    app.notices.add(f"Copied: {line.splitlines()[0]}" if app.window.copy(line) else busy)
