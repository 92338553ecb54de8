"""All that happens between decisions: dealing, the order of turns, and scoring."""

from dataclasses import replace

from game.rules.bandada.cards import Bird
from game.rules.bandada.dice import COLOURS, roll
from game.rules.bandada.events import (
    BirdScored,
    BonusScored,
    Dealt,
    Discarded,
    Drafted,
    Reshuffled,
    RivalScored,
    Rolled,
    RoundBegan,
    RoundScored,
)
from game.rules.bandada.scoring import tally, tally_bonus
from game.rules.bandada.setup import RIVAL, ROUNDS, Setup
from game.rules.bandada.state import Phase, State, Table
from game.rules.core import SEATS, Chance, Seat


def start(setup: Setup, seed: int) -> State:
    setup, chance = setup.drawn(seed), Chance.of(seed, "bandada")
    # Everything is drawn even if this variant has no use for it, so that a seed deals the same
    # cards in every variant.
    dice = roll(chance)
    perched = {bird.id for bird in setup.companions}
    pile = tuple(bird for bird in chance.shuffled(setup.deck.birds) if bird.id not in perched)
    bonuses = chance.shuffled(setup.deck.bonuses)
    colours = chance.shuffled(COLOURS)
    first = chance.pick(setup.players)
    pawns = tuple(
        colours[seat] if setup.pawns and seat in setup.players else None for seat in SEATS
    )
    table = Table(
        setup,
        dice,
        pawns,
        first,
        seat=first,
        flocks=(setup.companions, ()),
        log=(Rolled(dice),),
        knacks=setup.knacks,
        rival_card=bonuses[RIVAL] if setup.fitted else None,
    )
    return _begin_round(State(table, pile, bonuses, chance.state), 1, first)


def next_turn(table: Table) -> tuple[Phase, Seat] | None:
    """The turn that follows this one, or None if the round is then scored."""
    phases = (Phase.WEATHER, Phase.DRAFT, Phase.KNACK, Phase.PAWN, Phase.SWAP)
    turns = [(phase, seat) for phase in phases for seat in table.order]
    now = turns.index((Phase.DRAFT if table.phase is Phase.ACTION else table.phase, table.seat))
    return next((turn for turn in turns[now + 1 :] if _has_turn(table, *turn)), None)


def _has_turn(table: Table, phase: Phase, seat: Seat) -> bool:
    """Whether a seat has something to decide in a phase that comes after the weather."""
    if phase is Phase.KNACK:
        return bool(table.knacks)
    return phase is Phase.DRAFT or table.pawns[seat] is not None


def end_turn(state: State) -> State:
    turn = next_turn(state.table)
    if turn is None:
        return _end_round(state.then(confirming=False))
    phase, seat = turn
    if phase is Phase.DRAFT:
        state = _deal(state, _gap(state.table))
    return state.then(phase=phase, seat=seat, confirming=False)


def draw(state: State) -> tuple[State, Bird]:
    if not state.pile:
        chance = Chance(state.chance)
        pile = chance.shuffled(state.table.discards)
        state = replace(state, pile=pile, chance=chance.state)
        state = state.then(Reshuffled(len(pile)), discards=())
    return replace(state, pile=state.pile[1:]), state.pile[0]


def _begin_round(state: State, number: int, first: Seat) -> State:
    began = RoundBegan(number, first)
    phase = Phase.WEATHER if state.table.setup.weather else Phase.DRAFT
    state = state.then(began, round=number, first=first, seat=first, phase=phase)
    for place in range(state.table.setup.row_size):
        state = _deal(state, place)
    return state


def _deal(state: State, place: int) -> State:
    state, bird = draw(state)
    row = state.table.row
    return state.then(Dealt(bird, place), row=(*row[:place], bird, *row[place:]))


def _gap(table: Table) -> int:
    """The place in the row that the last draft left empty."""
    drafted = next(event for event in reversed(table.log) if isinstance(event, Drafted))
    return drafted.row.index(drafted.bird)


def _end_round(state: State) -> State:
    table = state.table
    if table.setup.scores_round(table.round):
        birds = tuple(
            BirdScored(seat, bird, tally(bird.score, table.dice))
            for seat in table.order
            for bird in table.scorers(seat)
        )
        state = state.then(RoundScored(table.round, table.dice, birds))
    if table.row:
        state = state.then(Discarded(table.row), row=(), discards=table.discards + table.row)
    if table.round == ROUNDS:
        return _end_game(state)
    return _begin_round(state, table.round + 1, first=table.order[-1])


def _end_game(state: State) -> State:
    table, setup = state.table, state.table.setup
    if setup.bonus:
        for seat in setup.players:
            card = state.bonuses[seat]
            state = state.then(BonusScored(seat, card, tally_bonus(card, table.dice)))
    if setup.solo:
        state = state.then(RivalScored(table.flocks[RIVAL], state.bonuses[RIVAL], setup.head_start))
    return state.then(phase=Phase.OVER)
