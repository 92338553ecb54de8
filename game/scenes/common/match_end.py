"""What both games offer once a match is over."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.challenges import codes, messages
from game.rules.core import Match, other
from game.scenes.app import NAME, App
from game.scenes.common.dates import full_date
from game.scenes.common.dialog import Dialog
from game.scenes.common.working import Working
from game.speech import tr
from game.storage import AnySitting, Sitting
from game.storage.sitting import PAST_DAILY, new_seed
from game.ui import Action, Box, Canvas
from game.ui.widgets import buttons


def ending_buttons(
    canvas: Canvas, box: Box, app: App, sitting: AnySitting, **extras: tuple[str, Action]
) -> None:
    """Rematch (or Copy, after a daily challenge), any `extras`, Step through and Menu."""
    replay = app.game_of(sitting).screens().replay
    label, act = (tr("Copy result"), copy_result) if sitting.daily else (tr("Rematch"), rematch)
    choices: dict[str, tuple[str, Action]] = {
        "again": (label, partial(act, app, sitting)),
        **extras,
        **friend_button(app, sitting),
        "replay": (tr("Step through"), lambda: app.push(replay(app, sitting))),
        "menu": (tr("Menu"), app.go_home),
    }
    buttons(canvas, box.spread(len(choices), 210, 14), choices)


def friend_button(app: App, sitting: AnySitting) -> dict[str, tuple[str, Action]]:
    """The label and action of "Challenge a friend" under its key, if this game offers that."""
    if not codes.can_have_code(sitting):
        return {}
    invite = partial(messages.invitation, app.game_of(sitting).title)
    return {"friend": (tr("Challenge a friend"), partial(copy_dare, app, sitting, invite))}


def copy_dare(app: App, sitting: AnySitting, message: Callable[[codes.Dare], str]) -> None:
    """Work out a finished game's dare, and copy the message that is made from it."""

    def copy(dare: codes.Dare) -> None:
        if app.window.copy(message(dare)):
            title = tr("The message is copied")
            text = tr("Send it to a friend. The code is:\n{code}", code=codes.write(dare))
        else:
            title = tr("The clipboard is busy")
            text = tr("Try again, or write down the code:\n{code}", code=codes.write(dare))
        app.push(Dialog(app, title, text, {tr("OK"): None}))

    def explain(error: Exception) -> None:
        app.push(Dialog(app, tr("No code for this game"), str(error), {tr("OK"): None}))

    app.push(Working(app, tr("Making a code"), codes.dare_of(sitting), copy, explain))


def rematch(app: App, sitting: AnySitting) -> None:
    match = sitting.match
    setup = app.game_of(sitting).screens().setup_again(app, match)
    app.play(Sitting(Match(match.rules, setup, new_seed()), sitting.players))


def footnote(app: App, sitting: AnySitting) -> str:
    """The seed, with the streak or the head-to-head score. The match must be in the records."""
    if sitting.daily:
        day = full_date(date.fromisoformat(sitting.daily))
        if sitting.occasion == PAST_DAILY:
            text = tr("Daily challenge of {date}. A past day counts for no streak.", date=day)
        else:
            days = _streak(app, sitting)
            text = tr("Daily challenge of {date}. Streak: {days}.", date=day, days=days)
        return " ".join((tr("Deal seen before."), text)) if sitting.seen else text
    if len(sitting.players) < 2 or not sitting.people:
        return tr("Deal {number}", number=sitting.match.seed)
    seat = sitting.people[0]  # The computer has no records of its own.
    person, rival = sitting.players[seat].person, sitting.players[other(seat)].identity
    wins, losses, _ = app.profile.records.win_loss(person, sitting.match.rules.name, rival)
    left, right = (wins, losses) if seat == 0 else (losses, wins)
    return tr(
        "Head to head: {left} to {right}. Deal {number}",
        left=left,
        right=right,
        number=sitting.match.seed,
    )


def share_line(app: App, sitting: AnySitting) -> str:
    game = app.game_of(sitting)
    summary, *picture = game.screens().daily_summary(sitting).split("\n")
    is_late = sitting.occasion == PAST_DAILY
    coda = tr("Played later.") if is_late else tr("Streak {days}.", days=_streak(app, sitting))
    if sitting.seen:
        coda = tr("Deal seen before.") + " " + coda
    line = tr(
        "{program}, {game} daily of {date}: {summary}.",
        program=NAME,
        game=game.title,
        date=full_date(date.fromisoformat(sitting.daily or "")),
        summary=summary,
    )
    return "\n".join((f"{line} {coda}", *picture))


def _streak(app: App, sitting: AnySitting) -> int:
    """The player's streak as it stood on the day of this challenge."""
    day = date.fromisoformat(sitting.daily or "")
    return app.profile.records.streak(sitting.players[0].person, sitting.match.rules.name, day)


def copy_result(app: App, sitting: AnySitting) -> None:
    line = share_line(app, sitting)
    busy = tr("Another program is using the clipboard. Try again.")
    app.notices.add(
        tr("Copied: {text}", text=line.splitlines()[0]) if app.window.copy(line) else busy
    )
