"""Matches to store: short, legal, and between them holding every kind of move."""

from dataclasses import replace

from game.challenges import codes
from game.challenges.kind import Challenge, Score
from game.rivals import duel as duel_rivals
from game.rivals.thinking import finish
from game.rules import bandada, duel
from game.rules.bandada.gifts import Knack
from game.rules.bandada.journey import Journey
from game.rules.core import Chance, Match, with_item
from game.storage import Person, Player, Sitting, standard_cubes
from game.storage.decks import shipped_deck
from game.storage.matches.journeys import Travels
from game.storage.matches.new_duel import duel_setup
from game.storage.routes import shipped_route
from game.storage.sitting import FROM_A_FRIEND, Grade, Occasion
from game.words import Referee, language_of

PAIR = (Player("Ann", "mouse", find_letters=True), Player("Zoë 玩家", "keyboard"))
ROW = tuple((column, 0) for column in range(12))
WORD = "mockingbirds"


def new_bandada(seed=1, players=PAIR, daily=None, deck="standard", **variant):
    setup = bandada.Setup(shipped_deck(deck), **variant)
    return Sitting(Match(bandada.RULES, setup, seed), players[: len(setup.players)], daily)


def play_on(sitting, moves=1000):
    """Bandada, at random: as many moves as asked for, or to the end."""
    match = sitting.match
    chance = Chance.of(match.seed, len(match.moves))
    for _ in range(moves):
        if legal := bandada.legal_moves(match.state.table):
            match.play(chance.pick(legal))
    return sitting


def new_duel(players=PAIR, daily=None, **options):
    setup = duel.Setup(standard_cubes(), **options)
    return Sitting(Match(duel.RULES, setup, 7), players, daily)


def deal(sitting, seat=0, word=WORD, theme=None):
    """A deal in which one seat's top faces spell a word."""
    cubes = sitting.match.setup.cubes
    hand = _cubes_for(word, cubes)
    rest = tuple(cube for cube in cubes if cube not in hand)
    tops = "".join(cube[0] for cube in rest)
    hands, rolled = with_item((rest, rest), seat, hand), with_item((tops, tops), seat, word)
    sitting.match.play(duel.Deal(hands, rolled, theme))


def call(sitting, seat=0, word=WORD):
    """Lay the word out, and call if that has not already won."""
    match, referee = sitting.match, Referee()
    duel.play(match, duel.Arrange(seat, word, ROW), referee)
    if not match.state.round.result:
        match.play(duel.call(duel.view(match.state, seat), referee))


def play_round(sitting, seat=0, ms=30_000, word=WORD, before=(), after=(), theme=None):
    deal(sitting, seat, word, theme)
    for move in (duel.Wait(ms), *before):
        sitting.match.play(move)
    call(sitting, seat, word)
    for move in (*after, duel.Settle()):
        sitting.match.play(move)
    return sitting


def won(word=WORD, **options):
    """A Duel that is won, though its result has yet to be accepted."""
    sitting = new_duel(cards=1, **options)
    deal(sitting, word=word)
    call(sitting, word=word)
    return sitting


def alone(name="Ann", seed=1, **variant):
    """A whole solo game of Bandada."""
    return play_on(new_bandada(seed, (Player(name, "human"),), solo=True, **variant))


def resumed(profile):
    return profile.matches.resume(profile.matches.unfinished()[0])


def id_of(profile, name):
    return profile.people.named(name).id


def everything(profile):
    """What a player could see of a profile, in a form that is the same on any computer."""

    def plain(players):
        return tuple(replace(player, person="") for player in players)

    saves = map(profile.matches.resume, profile.matches.unfinished())
    return {
        "results": {r.id: replace(r, players=plain(r.players)) for r in profile.records.results()},
        "saves": {each.id: (plain(each.players), each.match.state) for each in saves},
        "house words": dict(profile.content.house_words.rulings),
        "content": dict(profile.content.folder.files(10**7)),
    }


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def samples():
    """By name. Those that are not over stop in the middle of a round or a turn."""
    return {
        "duel-themed": _themed(),
        "duel-as-rolled": _as_rolled(),
        "duel-rollin-practice": _practice(),
        "bandada-full": play_on(new_bandada(3, bonus=True, pawns=True)),
        "bandada-solo": play_on(new_bandada(4, daily="2026-12-24", solo=True, head_start=8)),
        "bandada-beginner": play_on(new_bandada(5, beginner=True), 9),
    }


def samples_of_format_2():
    return {
        "duel-ladder": _ladder(),
        "duel-climb": _climb(),
        "bandada-stop": _stop(),
        "bandada-all": play_on(new_bandada(6, deck="all", bonus=True), 14),
    }


def samples_of_format_3():
    fresh = play_round(new_duel(cards=3))
    fresh.match.play(duel.AgreeFreshWords())
    knack = Knack(shipped_deck("standard").birds[0].action[0])
    gifted = new_bandada(7, solo=True, gifts=(knack,))
    while bandada.UseKnack(knack) not in bandada.legal_moves(gifted.match.state.table):
        play_on(gifted, 1)
    gifted.match.play(bandada.UseKnack(knack))
    return {"duel-fresh-words": fresh, "bandada-knack": gifted, "duel-spanish": _from_a_friend()}


def _from_a_friend():
    spanish = language_of("es")
    options = {"contest": duel.Contest.PRACTICE, "course": duel.Course.DAILY, "by_stars": True}
    setup = duel_setup(duel.MODES["classic"], (), language=spanish, **options)
    match = Match(duel.RULES, setup, 7)
    match.play(finish(duel_rivals.deal(match.state, Referee(language=spanish))))
    code = codes.write(codes.Dare(Challenge("duel", setup, 7), Score(6, 900), fingerprint=0))
    return Sitting(match, PAIR[:1], occasion=Occasion(FROM_A_FRIEND), seen=True, dare=code)


def _themed():
    mode = duel.Mode(themed=True, rhymes=True)
    handicaps = (duel.Handicap(4), duel.Handicap())
    sitting = new_duel(mode=mode, handicaps=handicaps, cards=2, themes=("birds",))
    deal(sitting, theme="birds")
    sitting.match.play(duel.AskDeal(0))
    sitting.match.play(duel.AskDeal(1))
    fiddling = (
        duel.Place(0, 0, (2, -1), "m"),
        duel.Turn(0, 1, "o"),
        duel.Shift(0, (0,), (1, 1)),
        duel.TakeBack(0, (0,)),
        duel.Undo(0),
    )
    play_round(sitting, ms=41_500, before=fiddling, theme="birds")
    on_theme = duel.Overrule(duel.Question.THEME, ("mockingbrids",))
    return play_round(sitting, 1, 9_000, "mockingbrids", before=[on_theme], theme="birds")


def _as_rolled():
    players = (PAIR[0], Player("Computer", "computer:hard"))
    sitting = play_round(new_duel(players, mode=duel.MODES["as-rolled"], cards=2), 1)
    deal(sitting)
    for cube in range(4):
        duel.play(sitting.match, duel.Place(0, cube, (cube, 0)), Referee())
    for move in (duel.Wait(61_000), duel.Stuck(0), duel.Stuck(1), duel.Settle()):
        sitting.match.play(move)
    return play_round(sitting, ms=52_000)


def _practice():
    sitting = new_duel(PAIR[:1], mode=duel.MODES["rollin"], contest=duel.Contest.PRACTICE)
    deal(sitting)
    for move in (duel.TakeHint(0), duel.GiveUp(0), duel.Settle()):
        sitting.match.play(move)
    deal(sitting)
    for move in (duel.Roll(0, 3), duel.Wait(500)):
        sitting.match.play(move)
    return sitting


def _dealt_and_won(match):
    referee = Referee()
    match.play(finish(duel_rivals.deal(match.state, referee)))
    match.play(duel.Wait(20_000))
    for placement in finish(
        duel_rivals.could_have_made(duel.view(match.state, 0), referee)
    ).placements:
        duel.play(match, duel.Place(0, *placement), referee)
    match.play(duel.call(duel.view(match.state, 0), referee))
    match.play(duel.Settle())


def _ladder():
    child = duel.Handicap(hand=8, hints=True, forgiven=True)
    players = (PAIR[0], Player("Zoë 玩家", "touch"))
    sitting = new_duel(players, handicaps=(duel.Handicap(pins=3), child), cards=2, catch_up=True)
    _dealt_and_won(match := sitting.match)
    match.play(duel.Adjust(1, duel.Handicap(hand=6)))
    match.play(finish(duel_rivals.deal(match.state, Referee())))
    match.play(duel.Concede(1))
    match.play(duel.Settle())
    return sitting


def _climb():
    sitting = new_duel(PAIR[:1], contest=duel.Contest.PRACTICE, course=duel.Course.CLIMB)
    _dealt_and_won(sitting.match)
    sitting.match.play(finish(duel_rivals.deal(sitting.match.state, Referee())))
    return sitting


def new_journey(route_id, seed):
    route = shipped_route(route_id)
    return Journey(route, route.deck, seed)


def next_stop(person, route_id, journey):
    """The game that is due, by the hard way. Its target is not fitted, to save time."""
    while journey.offer:
        journey = journey.with_gift(journey.offer[0])
    way = journey.ways[-1]
    setup = replace(journey.setup(way), head_start=60, fitted=True)
    return Travels(person, route_id, {}).sitting(journey, way, setup)


def _stop():
    sitting = play_on(next_stop(Person("ann", "Ann", "owl"), "shore", new_journey("shore", 9)))
    sitting.hints, sitting.grade = 2, Grade(17, (90, 80))
    return sitting


def _cubes_for(letters, cubes):
    if not letters:
        return ()
    for cube in (cube for cube in cubes if letters[0] in cube):
        rest = _cubes_for(letters[1:], [other for other in cubes if other != cube])
        if rest is not None:
            return (cube, *rest)
    return None
