"""Which buttons a seat has, and what those that involve the whole table do."""

from functools import partial

from game.rivals.duel import is_ahead
from game.rivals.thinking import finish
from game.rules.core import other
from game.rules.duel import ACROSS, AskDeal, Concede, Contest, Course, GiveUp, apply, view
from game.scenes.common.dialog import Dialog
from game.scenes.duel.model.builder import Builder, Remark, SeatAction
from game.scenes.duel.model.live_match import names_at
from game.scenes.duel.results.disputes import AskOtherPlayer, ask_for_ruling
from game.scenes.duel.table.hints import ask_for_hint
from game.speech import to_tr, tr, tr_in
from game.storage.sitting import ANY_DEVICE
from game.ui import Action, Scene

_WORTH_KEEPING = 3
_NO_DEAL = "no deal"
_LOSSES = {
    Course.MATCH: to_tr("What you have built will be lost."),
    Course.DAILY: to_tr("This grid will not count, and there is no second try at it."),
    Course.CLIMB: to_tr("That ends your Climb."),
}


def actions_for(table: Scene, builder: Builder) -> list[SeatAction]:
    live, contest = builder.live, builder.view.contest
    way = (
        (tr("Across"), "arrow-right")
        if builder.direction == ACROSS
        else (tr_in("direction", "Down"), "arrow-down")
    )
    deal = tr("Play on") if builder.board.wants_deal else tr("New deal")
    actions = [
        SeatAction("direction", *way, builder.switch_direction),
        SeatAction("undo", tr("Undo"), "undo", builder.undo),
        SeatAction("clear", tr_in("board", "Clear"), "clear", builder.clear),
        SeatAction("deal", deal, "refresh", partial(_ask_deal, builder)),
    ]
    if contest is not Contest.RACE:
        give_up = partial(
            _with_care,
            builder,
            tr("Give up?"),
            tr("Give up"),
            partial(builder.play, GiveUp(builder.seat)),
        )
        actions.append(SeatAction("give up", tr("Give up"), "door", give_up))
    if live.round.allows_hints(builder.seat):
        actions.append(
            SeatAction("hint", tr("Hint"), "bulb", partial(ask_for_hint, table, builder))
        )
    if builder.remark and builder.remark.topic == _NO_DEAL:
        concede = partial(builder.play, Concede(builder.seat))
        actions.append(SeatAction("concede", tr("Concede"), "door", concede, True))
    if bad := builder.remark and builder.remark.bad_word:
        dispute = partial(ask_for_ruling, live, bad.word.text, bad.message)
        actions.append(SeatAction("dispute", tr("Dispute"), "book", dispute, True))
    return actions


def _with_care(builder: Builder, question: str, verb: str, act: Action) -> None:
    """Ask first, if a slip of the hand would throw work away."""
    app, course = builder.live.app, builder.live.state.setup.course
    if len(builder.board.grid) < _WORTH_KEEPING and course is Course.MATCH:
        act()
        return
    app.push(Dialog(app, question, tr(_LOSSES[course]), {tr("Play on"): None, verb: act}))


def _ask_deal(builder: Builder) -> None:
    live = builder.live

    def both_ask() -> None:
        live.play(AskDeal(builder.seat))
        live.play(AskDeal(other(builder.seat)))

    if live.state.setup.contest is Contest.TURNS:
        live.app.push(AskOtherPlayer(live, builder.seat, tr("Deal both hands again?"), both_ask))
    elif builder.player.seat != ANY_DEVICE:
        builder.play(AskDeal(builder.seat, not builder.board.wants_deal))
    elif _computer_refuses(builder):
        rival = names_at(live.sitting)[other(builder.seat)]
        text = tr("{name} is ahead, and plays on. You can concede the card.", name=rival)
        builder.say(Remark(text, topic=_NO_DEAL))
    else:
        _with_care(builder, tr("Deal again?"), tr("Deal again"), partial(_deal_again, builder))


def _computer_refuses(builder: Builder) -> bool:
    asked = apply(builder.live.state, AskDeal(builder.seat))
    return asked.round is not None and finish(
        is_ahead(view(asked, other(builder.seat)), builder.live.referee)
    )


def _deal_again(builder: Builder) -> None:
    """The computer has agreed, so it is not asked again after its next move."""
    if builder.play(AskDeal(builder.seat)) and builder.dealt:
        builder.live.play(AskDeal(other(builder.seat)))
