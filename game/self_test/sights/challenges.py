"""The screens of challenges, for both games."""

from functools import partial

from game.challenges import codes
from game.challenges.standings import under_way
from game.rivals.bandada.levels import play_on
from game.rivals.duel import could_have_made, deal
from game.rivals.thinking import finish
from game.rules import duel
from game.scenes.app import App
from game.scenes.challenges.ending import end_challenge
from game.scenes.challenges.friend import Invitation, ask_for_code
from game.scenes.challenges.round_the_table import HandOver, TableSetUp, go_round
from game.self_test.sights import Sight
from game.storage import AnySitting
from game.ui import Action
from game.words import Referee, language_of


def play_out(app: App, start: Action) -> AnySitting:
    """Start a go, play it to its end, and record it."""
    start()
    app.frame(0)
    save = app.profile.matches.unfinished()[0]
    sitting = app.profile.matches.resume(save)
    assert sitting, "a go at a challenge is kept from its start"
    app.go_home()
    match = sitting.match
    if save.game == "bandada":
        finish(play_on(match, ["greedy"]))
    while not match.is_over:
        referee = Referee(language=language_of(match.setup.language))
        if not match.state.round:
            match.play(finish(deal(match.state, referee)))
        match.play(duel.Wait(40_000 + 9_100 * len(app.profile.records.results())))
        grid = finish(could_have_made(duel.view(match.state, 0), referee))
        for cube, cell, letter in grid.placements:
            duel.play(match, duel.Place(0, cube, cell, letter), referee)
        view = duel.view(match.state, 0)
        is_whole = len(grid.placements) == len(view.board.cubes)  # The search is a short one.
        duel.play(match, duel.call(view, referee) if is_whole else duel.GiveUp(0), referee)
        match.play(duel.Settle())
    app.profile.matches.finish(sitting)
    return sitting


def _set_up(app: App, game: str = "duel", people: int = 2) -> TableSetUp:
    if left := under_way(app.profile, app.profile.matches.unfinished()):  # The monkey left it.
        go_round(app, left._replace(waiting=[]))
    guests = (app.profile.people.add(f"W{number}") for number in range(people))
    company = list(dict.fromkeys((*app.seated, *guests)))[:people]  # A guest may have a seat.
    choices = {"table people": " ".join(person.id for person in company), "table game": game}
    app.remember(**choices, **{"table hands": 3, "table mode": "classic"})
    app.push(screen := TableSetUp(app))
    return screen


def _round(app: App, game: str, people: int, goes: int) -> AnySitting:
    _set_up(app, game, people).start()
    for _ in range(goes):
        assert isinstance(app.scene, HandOver), "somebody is still to play"
        end_challenge(app, sitting := play_out(app, app.scene.play))
    return sitting


def _invitation(app: App, game: str) -> Invitation:
    dare = finish(codes.dare_of(_round(app, game, 2, 2)))
    app.go_home()
    app.push(screen := Invitation(app, dare))
    return screen


def _comparison(app: App) -> None:
    end_challenge(app, play_out(app, _invitation(app, "bandada").start))


SIGHTS: dict[str, Sight] = {
    "set-up": partial(_set_up, people=8),
    "set-up-bandada": partial(_set_up, game="bandada"),
    "hand-over": partial(_round, game="bandada", people=8, goes=1),
    "standings": partial(_round, game="duel", people=3, goes=3),
    "standings-bandada": partial(_round, game="bandada", people=5, goes=5),
    "code": ask_for_code,
    "invitation": partial(_invitation, game="bandada"),
    "comparison": _comparison,
}
