"""Bandada's screens, in each state that is worth a look."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from game.rivals.bandada import choose, review
from game.rivals.thinking import finish
from game.rules.bandada import (
    RULES,
    BandadaMatch,
    Count,
    Deck,
    Op,
    Outcome,
    Phase,
    Score,
    Setup,
    Step,
    Table,
    legal_moves,
    view,
)
from game.rules.bandada import Colour as DieColour
from game.rules.core import Chance, Match
from game.scenes.app import App
from game.scenes.bandada.daily import daily
from game.scenes.bandada.lesson import Lesson
from game.scenes.bandada.model.players import BandadaSitting, Trial
from game.scenes.bandada.model.table_picture import BonusOf
from game.scenes.bandada.results.replay import BandadaReplay
from game.scenes.bandada.results.review import Review
from game.scenes.bandada.results.score_sheet import ScoreSheet
from game.scenes.bandada.results.screen import Results
from game.scenes.bandada.set_up import BandadaSetUp
from game.scenes.bandada.table.cards_in_play import CardsInPlay
from game.scenes.bandada.table.human_turn import HumanTurn
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.bandada.table.trial import TrialResult
from game.scenes.bandada.table.variants import table_for
from game.self_test.sights import Sight
from game.storage import Sitting
from game.storage.decks import shipped_deck, standard_deck
from game.storage.sitting import HUMAN, seated
from game.ui import KEYBOARD, Input, Kind

_Moment = Callable[[Table], bool]


def wordy_deck() -> Deck:
    """As hard to lay out as a player's deck can be: long names, three steps and big numbers."""
    deck = standard_deck()
    steps = (Step(Op.REROLL, DieColour.GREEN), Step(Op.UP_OR_DOWN, None), Step(Op.REROLL, None))
    scores = (
        Score(Count.FACES, None, 20, (1, 2, 3, 4, 5, 6)),
        Score(Count.DIFFERENT, DieColour.GREEN, 20),
    )
    name = "Wandering Wompoo Mallee Wren W"
    birds = tuple(
        replace(bird, id=f"b{n}", name=f"{name}{n}", action=steps, score=scores[n % 2], corner=99)
        for n, bird in enumerate(deck.birds)
    )
    bonuses = tuple(replace(card, name=name, either=scores) for card in deck.bonuses)
    return Deck(name, birds, bonuses)


def _play_until(match: BandadaMatch, moment: _Moment) -> None:
    """Quick moves that never swap, so that the pawns stay to be seen."""
    chance = Chance.of(match.seed, "tour")
    while not (match.is_over or moment(table := match.state.table)):
        if table.phase is Phase.SWAP:
            match.play(legal_moves(table)[0])
        else:
            match.play(finish(choose("easy", view(match.state, table.seat), chance)))


def _sitting(
    app: App,
    moment: _Moment = lambda _: False,
    rival: str = HUMAN,
    seed: int = 7,
    setup: Setup | None = None,
) -> BandadaSitting:
    match = Match(RULES, setup or _setup(), seed)
    _play_until(match, moment)
    return Sitting(match, seated(app.seated, (HUMAN, rival)[: len(match.setup.players)]))


def _setup(deck: Deck | None = None) -> Setup:
    return Setup(deck or standard_deck(), bonus=True, pawns=True)


def _at(number: int, phase: Phase, seat: int = 0) -> _Moment:
    return lambda table: (table.round, table.phase, table.seat) == (number, phase, seat)


def _table(
    app: App, moment: _Moment, rival: str = HUMAN, setup: Setup | None = None
) -> BandadaTable:
    screen = table_for(app, _sitting(app, moment, rival, setup=setup))
    app.push(screen)
    return screen


def _turn(screen: BandadaTable) -> HumanTurn:
    """The person's turn, as if played by keys, so that the focus points at things."""
    screen.app.frame(0)  # A new window reports the pointer, which would take the focus away.
    assert screen.turn
    screen.controls.by_keys = screen.dirty = True
    return screen.turn


def _preview(app: App, setup: Setup | None = None) -> None:
    _turn(_table(app, _at(3, Phase.ACTION), "computer:expert", setup))


def _choosing(phase: Phase, app: App) -> None:
    turn = _turn(_table(app, _at(2, phase)))
    turn.press(turn.selection.offered[1])


def _hint(app: App) -> None:
    _turn(_table(app, _at(4, Phase.DRAFT))).ask_for_hint()


def _look_away(app: App, setup: Setup | None = None) -> BandadaTable:
    screen = _table(app, _at(3, Phase.DRAFT), setup=setup)
    _turn(screen).press(BonusOf(0))
    return screen


def _peek(app: App, setup: Setup | None = None) -> None:
    controls = _look_away(app, setup).controls
    controls.focus = BonusOf(0)
    app.draw()
    controls.handle(Input(Kind.PRESS, KEYBOARD, "return"))
    app.scene.dirty = True


def _scoring(moments: int, app: App, setup: Setup | None = None) -> None:
    """The table, this many moments into the last round's scoring."""
    ended = _sitting(app, setup=setup)
    *moves, last = ended.match.moves
    match = Match(RULES, ended.match.setup, ended.match.seed, moves)
    screen = table_for(app, Sitting(match, ended.players))
    app.push(screen)
    screen.play(last)
    for _ in range(moments):
        screen.update(screen.moment.seconds)


def _scores(app: App) -> None:
    screen = _table(app, _at(4, Phase.SWAP))
    app.push(ScoreSheet(app, screen.moment.table, screen.names))


def _cards_in_play(app: App) -> None:
    screen = _table(app, _at(2, Phase.DRAFT), setup=Setup(shipped_deck("all")))
    app.push(CardsInPlay(app, screen.moment.table, screen.names))


def _results(app: App, sitting: BandadaSitting) -> None:
    app.profile.matches.finish(sitting)
    app.push(Results(app, sitting))


def _tie(app: App) -> None:
    setup = Setup(standard_deck(), beginner=True)
    sittings = (_sitting(app, seed=seed, setup=setup) for seed in range(1000))
    _results(app, next(each for each in sittings if Outcome.of(each.match.state.table).tied))


def _daily(app: App) -> None:
    sitting = daily(app, date(2030, 1, 1))
    _play_until(sitting.match, lambda _: False)
    _results(app, sitting)


def _replay(app: App) -> None:
    screen = BandadaReplay(app, _sitting(app))
    screen.stepper.at = screen.stepper.steps // 2
    app.push(screen)


_LONGEST_REASON = (
    "your Blue-footed Booby gains 0.5, though their Northern Cardinal gains 2.5, on average; "
    "that is the lesser loss"
)


def _slip(app: App) -> BandadaReplay:
    sitting = _sitting(app, _at(2, Phase.DRAFT), setup=_solo())
    slips = [slip for turn in finish(review(sitting.match, 0)) for slip in turn.slips]
    _play_until(sitting.match, lambda _: False)
    slip = replace(slips[0], better=replace(slips[0].better, why=_LONGEST_REASON))
    app.push(screen := BandadaReplay(app, sitting, slip))
    return screen


def _trial(app: App) -> None:
    _slip(app).play_on(by_the_expert=False)


def _trial_result(app: App) -> None:
    real, tried = _sitting(app).match, _sitting(app, seed=8)
    app.push(
        TrialResult(app, Trial(tried.match, tried.players, real=real.state.table, better=None))
    )


def _set_up(way: str, app: App) -> None:
    app.remember(**{"bandada way": way, "bandada bonus": True})
    app.push(BandadaSetUp(app))


def _lesson(pages: int, app: App, solo: bool = False) -> None:
    lesson = Lesson(app, solo)
    app.push(lesson)
    for _ in range(pages):
        if main_button := lesson.main_button():
            main_button[1]()
        else:
            lesson.play(legal_moves(lesson.moment.table)[0])


def _solo() -> Setup:
    return replace(_setup(), solo=True, head_start=8)


def _plain(beginner: bool = False) -> Setup:
    return Setup(standard_deck(), beginner=beginner)


SIGHTS: dict[str, Sight] = {
    **{f"set-up-{way}": partial(_set_up, way) for way in ("computer", "two", "solo")},
    "deal": lambda app: _table(app, lambda _: True, setup=_plain()),
    "draft": lambda app: _turn(_table(app, _at(4, Phase.DRAFT), setup=_plain())),
    "preview": _preview,
    "computer": lambda app: _table(app, _at(2, Phase.ACTION, 1), "computer:normal"),
    "pawn": partial(_choosing, Phase.PAWN),
    "swap": partial(_choosing, Phase.SWAP),
    "hint": _hint,
    "look-away": _look_away,
    "peek": _peek,
    "scoring": partial(_scoring, 3),
    "bonus-scoring": partial(_scoring, 10),
    "scores": _scores,
    "beginner": lambda app: _table(app, _at(3, Phase.DRAFT), setup=_plain(beginner=True)),
    "solo": lambda app: _table(app, _at(3, Phase.DRAFT), setup=_solo()),
    "solo-scoring": lambda app: _scoring(6, app, _solo()),
    "shore": lambda app: _turn(
        _table(app, _at(3, Phase.DRAFT), setup=Setup(shipped_deck("shore")))
    ),
    "savanna": lambda app: _table(app, _at(3, Phase.DRAFT), setup=_setup(shipped_deck("savanna"))),
    "cards-in-play": _cards_in_play,
    "own-deck": lambda app: _preview(app, Setup(wordy_deck())),
    "own-deck-peek": lambda app: _peek(app, _setup(wordy_deck())),
    "results": lambda app: _results(app, _sitting(app)),
    "results-tie": _tie,
    "results-daily": _daily,
    "results-solo": lambda app: _results(app, _sitting(app, setup=_solo())),
    "review": lambda app: app.push(Review(app, _sitting(app, setup=_plain(beginner=True)))),
    "replay": _replay,
    "slip": _slip,
    "trial": _trial,
    "trial-result": _trial_result,
    "lesson": partial(_lesson, 1),
    "lesson-bottom": partial(_lesson, 2),
    "lesson-solo": partial(_lesson, 3, solo=True),
    "lesson-action": partial(_lesson, 4),
}
