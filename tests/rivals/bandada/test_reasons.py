"""Each reason is read back from its words, and held against the rules."""

import re
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from game.rivals.bandada import describe, hint, play_out, review
from game.rivals.bandada.levels import judge_for
from game.rivals.bandada.positions import position_of
from game.rivals.thinking import finish
from game.rules.bandada import (
    RULES,
    Bonus,
    Change,
    Draft,
    Pass,
    Phase,
    Setup,
    find_bird,
    legal_moves,
    tally,
    tally_bonus,
    view,
)
from game.rules.bandada.gifts import Companion, Knack
from game.rules.bandada.offers import KNACK_STEPS
from game.rules.bandada.seasons import SEASONS
from game.rules.core import Match, with_item
from game.storage.decks import shipped_deck
from game.storage.routes import shipped_route

DECKS = ("standard", "shore", "savanna")
CARD, FIGURE = r"((?:your|their|the) [\w' -]+?)", r"([\d.]+)"
GAIN = rf"{CARD} (gains|loses) {FIGURE}"


def games(seed):
    for deck_id in DECKS:
        deck = shipped_deck(deck_id)
        yield Setup(deck, solo=True)
        yield Setup(deck, bonus=True, pawns=bool(seed % 2))
        for stop in range(seed % 2, 6, 2):
            here, bird = shipped_route(deck_id).stops[stop], deck.birds[(seed + stop) % 12]
            gifts = Companion(bird.id), Knack(KNACK_STEPS[stop], golden=stop == 3)
            extras = {"bonus": here.bonus, "pawns": here.pawn, "season": SEASONS[stop % 4]}
            yield Setup(deck, solo=True, place=here.place, gifts=gifts, **extras)


class Claims:
    """One method for each form of words."""

    def __init__(self, state, move):
        self.state, self.table, self.move = state, state.table, move
        self.seen = view(state, state.table.seat)

    def card(self, name):
        whose, name = name.split(" ", 1)
        if name == "bonus card":
            return self.seen.bonus
        seat = self.table.seat if whose != "their" else 1 - self.table.seat
        (card,) = (card for card in self.table.scorers(seat) if card.name == name)
        return card

    def touched(self, name, steps):
        card = self.card(name)
        scores = card.either if isinstance(card, Bonus) else [card.score]
        colours = {None, *(colour for score in scores for colour in score.colours)}
        return any(step.colour in colours for step in steps)

    def shows(self, name, dice):
        card = self.card(name)
        return (
            tally_bonus(card, dice) if isinstance(card, Bonus) else tally(card.score, dice)
        ).points

    def gain(self, name, move):
        dice = self.table.dice
        throws = [with_item(dice, move.die, face) for face in move.change.outcomes(dice[move.die])]
        return fmean(self.shows(name, throw) for throw in throws) - self.shows(name, dice)

    def dice_after_the_action(self, move):
        """Every way in which the expert might finish it, when nothing is left to luck."""
        states = [RULES.apply(self.state, move)]
        while states[0].table.acting_bird and not states[0].table.confirming:
            before, states = states, []
            for state in {position_of(each.table.dice): each for each in before}.values():
                values = finish(judge_for("expert", view(state, self.table.seat)).values())
                best = (m for m in values if values[m] > max(values.values()) - 1e-6)
                states += [RULES.apply(state, each) for each in best]
        return {state.table.dice for state in states}

    def at_once(self, name, verb, figure, second, second_verb, second_figure, luck, excuse):
        assert bool(luck) == (self.move.change is Change.REROLL)
        assert (verb == "gains") != name.startswith("their")
        for card, way, points in ((name, verb, figure), (second, second_verb, second_figure)):
            if card:
                said = float(points) * (1 if way == "gains" else -1)
                assert self.gain(card, self.move) == pytest.approx(said, abs=0.051)
        if excuse:
            assert float(second_figure) >= float(figure)
            assert (second_verb == "loses") != second.startswith("their")
        if excuse == "that is the lesser loss":
            assert self.net(self.move) > min(map(self.net, self.changes))
        elif excuse:
            assert self.table.round < 4 or self.table.phase is not Phase.PAWN or self.is_first

    def net(self, move):
        mine, theirs = (self.table.scorers(self.table.seat ^ n) for n in (0, 1))
        net = sum(self.gain(f"your {card.name}", move) for card in mine)
        if not self.table.setup.solo:
            net -= sum(self.gain(f"their {card.name}", move) for card in theirs)
        return net + (self.gain("your bonus card", move) if self.seen.bonus else 0)

    @property
    def changes(self):
        return [move for move in legal_moves(self.table) if move != Pass()]

    @property
    def is_first(self):
        return self.table.seat != self.table.order[-1]

    def with_the_rest(self, name, verb, figure, luck):
        later = self.table.acting_bird.action[self.table.steps_done + 1 :]
        assert self.touched(name, later)
        if not luck:
            self.ends_on(name, float(figure) * (1 if verb == "gains" else -1))

    def than_another(self, name, figure, way, other, luck):
        moves = legal_moves(self.table)
        foil = next(m for m in moves if describe(self.table, m).lower() == other)
        assert (way == "higher") != name.startswith("their")
        if not luck:
            ours, theirs = (
                {self.shows(name, dice) for dice in self.dice_after_the_action(move)}
                for move in (self.move, foil)
            )
            said = float(figure) * (1 if way == "higher" else -1)
            assert said in {a - b for a in ours for b in theirs}

    def later(self, effect, name, verb, figure):
        card = self.card(name)
        assert (effect == "cost") == name.startswith("their")
        judge = judge_for("expert", self.seen)
        assert any(beat.seat is not None for beat in judge.future), "no die will change again"
        if verb:
            assert self.gain(name, self.move) == float(figure) * (1 if verb == "gains" else -1)
        bird = self.table.acting_bird
        rest = bird.action[self.table.steps_done + 1 :] if bird else ()
        if not self.touched(name, rest):
            theirs = name.startswith("their")
            earns = finish(judge.earnings(card, self.table.seat ^ theirs, judge.future))
            worth = {m: fmean(map(earns.at, judge.outcomes(m))) for m in legal_moves(self.table)}
            assert worth[self.move] != (max if theirs else min)(worth.values())

    def own_score(self, own, name, theirs):
        (left,) = (bird for bird in self.table.row if bird.name == name)
        assert left.id != self.move.bird
        assert float(own) > float(theirs)
        bird, setup = find_bird(self.row, self.move.bird), self.table.setup
        last = setup.solo and self.table.round == 4 and not setup.pawns
        if last and all(Change.REROLL not in step.changes for step in bird.action):
            ends = self.dice_after_the_action(self.move)
            assert float(own) in {tally(bird.score, dice).points for dice in ends}

    def corner(self, name, smaller, bigger):
        corners = {bird.name if bird.id != self.move.bird else "": bird.corner for bird in self.row}
        assert self.table.setup.solo
        assert corners[name] == int(smaller) < int(bigger) == corners[""]

    def steps(self, effect, name, figure, other):
        birds = [bird for bird in self.row if bird.id == self.move.bird or bird.name == other]
        assert len(birds) == 2
        assert (effect == "cost") == name.startswith("their")
        assert float(figure) > 0
        assert self.touched(name, find_bird(self.row, self.move.bird).action)

    def others_steps(self, other, effect, name, figure):
        (left,) = (bird for bird in self.row if bird.name == other)
        assert left.id != self.move.bird
        assert (effect == "earn") == name.startswith("their")
        assert float(figure) > 0
        assert self.touched(name, left.action)

    def least_harm(self, name, verb, figure, luck):
        assert (verb == "gains") == name.startswith("their")
        if not luck:
            self.ends_on(name, float(figure) * (1 if verb == "gains" else -1))

    def spares(self, own, theirs):
        assert (own or theirs).startswith("their") == bool(theirs)
        bird = self.table.acting_bird
        steps = bird.action[self.table.steps_done :] if bird else [self.table.step]
        ahead = [step for each in self.row for step in each.action] if not bird else []
        assert self.touched(own or theirs, [*steps, *ahead])
        if bird and all(Change.REROLL not in step.changes for step in steps):
            self.ends_on(own or theirs, 0)

    def ends_on(self, name, change):
        if self.table.phase is not Phase.WEATHER:
            ends = {self.shows(name, dice) for dice in self.dice_after_the_action(self.move)}
            assert self.shows(name, self.table.dice) + change in ends

    def knack_now(self, figure):
        after = RULES.apply(self.state, self.move)
        cards = self.table.scorers(0)
        now, *ends = (
            sum(tally(card.score, dice).points for card in cards)
            for dice in (
                self.table.dice,
                *(RULES.apply(after, m).table.dice for m in legal_moves(after.table)),
            )
        )
        assert now + float(figure) in ends

    def knack_timing(self, later, last):
        assert self.table.phase is Phase.KNACK
        assert bool(later) == (self.move == Pass())
        assert bool(last) == (self.table.round == 4)

    def knack_scores(self):
        assert self.table.knack_in_hand

    def birds_to_come(self):
        assert self.table.round < 4
        assert self.table.seat == self.table.order[-1]

    def rivals_pick(self):
        assert self.is_first
        assert self.table.round < 4 or self.table.phase is not Phase.PAWN

    def prepares(self, name):
        after = RULES.apply(self.state, self.move)
        assert finish(hint(view(after, 0))).what == f"Take the {name}"

    def weather_odds(self):
        assert (self.table.phase, self.move.change) == (Phase.WEATHER, Change.REROLL)

    def no_choice(self):
        assert self.table.step.every

    def no_difference(self, *_):
        values = finish(judge_for("expert", self.seen).values())
        best, second = sorted(values.values(), reverse=True)[:2]
        assert best - (second if self.table.phase is Phase.DRAFT else min(values.values())) < 0.5

    def no_pawn(self, name=None, verb=None, figure=None):
        values = finish(judge_for("expert", self.seen).values())
        assert values[Pass()] == pytest.approx(max(values.values()))
        if name:
            said = float(figure) * (1 if verb == "gains" else -1)
            assert said in {self.gain(name, move) for move in values if move != Pass()}

    def swap(self, whose, earns, drawn, pawn):
        if whose == "it" or pawn:
            assert int(drawn) >= int(earns)
            assert not pawn or self.table.round < 4
        else:
            assert int(earns) >= int(drawn)

    @property
    def row(self):
        return self.table.row


LUCK = "(, on average)?"
FORMS = {
    rf"{CARD} (gains|loses) only {FIGURE}{LUCK}": Claims.least_harm,
    rf"it spares the dice that {CARD} needs|it gives {CARD} nothing": Claims.spares,
    rf"the (.+)'s steps would (earn|cost) {CARD} (?:about )?{FIGURE}(?: more)?": (
        Claims.others_steps
    ),
    rf"it adds {FIGURE} to what you score in a round": Claims.knack_now,
    "(a knack should bring more in a later round)|(this is the last round, so it is now or never)"
    "|it sets the dice up for the rounds to come": Claims.knack_timing,
    "it makes the most of the points that your knack scores at once": Claims.knack_scores,
    rf"with the rest of the action, {GAIN}{LUCK}": Claims.with_the_rest,
    rf"{GAIN}(?:(?: and|, though) {GAIN})?{LUCK}(?:; (.+))?": Claims.at_once,
    rf"{CARD} ends up {FIGURE} (higher|lower) than if you ([\w ]+){LUCK}": Claims.than_another,
    rf"it should (earn|cost) {CARD} more after this turn(?:, though it (\w+) {FIGURE} now)?": (
        Claims.later
    ),
    rf"it should score about {FIGURE} in all, to the (.+)'s {FIGURE}": Claims.own_score,
    r"the rival gets the (.+)'s corner of (\d+), not (\d+)": Claims.corner,
    rf"its steps should (earn|cost) {CARD} {FIGURE} more than the (.+)'s": Claims.steps,
    "(?:it leaves|its steps leave) better dice for the birds to come": Claims.birds_to_come,
    "it leaves less for your rival's pick": Claims.rivals_pick,
    "it prepares the dice for the (.+)": Claims.prepares,
    "it gives better chances with the birds on offer": Claims.weather_odds,
    "this step leaves no choice": Claims.no_choice,
    "the choice makes next to no difference|the (.+) is no better": Claims.no_difference,
    "no change of a die would help you|what a change gains now, it should lose later"
    f"|that change gains nothing|with that change, {GAIN}": Claims.no_pawn,
    r"(it|your .+) should still earn about (\d+), and a blind draw (\d+)(, but .+)?": Claims.swap,
}


def check(state, advice):
    why = advice.why.removeprefix("a close call, but ")
    for form, claim in FORMS.items():
        if said := re.fullmatch(form, why):
            try:
                claim(Claims(state, advice.move), *said.groups())
            except AssertionError as error:
                raise AssertionError(advice.text) from error
            return claim.__name__
    raise AssertionError(f"No claim is made by: {advice.text}")


def claims_checked(seed):
    checked = Counter()
    for number, setup in enumerate(games(seed)):
        for state in play_out(setup, ["greedy", "normal"], 100 * seed + number).replay():
            if not (state.table.is_over or state.table.confirming):
                checked[check(state, finish(hint(view(state, state.table.seat))))] += 1
    return checked


def test_every_hints_claim_holds_with_every_deck_place_and_weather():
    made = claims_checked(1).keys()
    assert made >= {"at_once", "spares", "own_score", "steps", "others_steps", "swap", "knack_now"}
    assert "than_another" not in made, "only a review has a move to compare with"


def test_a_bird_whose_steps_touch_no_red_die_is_not_said_to_earn_for_a_red_bird():
    match = Match(RULES, Setup(shipped_deck("standard"), solo=True), 34)
    while match.state.table.round == 1:
        match.play(finish(hint(view(match.state, 0))).move)
    advice = finish(hint(view(match.state, 0)))
    assert advice.what == "Take the Kingfisher"
    assert advice.why == "the Blue Jay's steps would cost your Northern Cardinal about 2.9"


def test_a_slips_reason_holds_too():
    match = play_out(replace(Setup(shipped_deck("savanna")), pawns=True), ["easy", "easy"], 5)
    states = {state.table: state for state in match.replay()}
    slips = [slip for turn in finish(review(match, 0)) for slip in turn.slips]
    assert len({check(states[slip.table], slip.better) for slip in slips}) > 2


def test_a_blue_die_is_not_said_to_prepare_for_green_steps():
    match = Match(RULES, Setup(shipped_deck("standard"), solo=True), 210624234)
    advice = finish(hint(view(match.play(Draft("peacock")), 0)))
    assert advice.text == "Turn a blue 1 to 6: it should earn your Peacock more after this turn."
