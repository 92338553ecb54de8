"""Beginning a go at a challenge, when the same deal may lie unfinished among the saved matches."""

from game.scenes.app import App
from game.storage import AnySitting, Profile, Summary
from game.storage.matches.games.catalogue import adapter_for


def begin_challenge(app: App, sitting: AnySitting) -> None:
    """To start afresh beside an unfinished go would be to have had a look for nothing."""
    if save := _go_to_continue(app.profile, sitting):
        app.resume(save)
        return
    for save in _unfinished_on_its_deal(app.profile, sitting):
        if earlier := app.profile.matches.resume(save):
            app.profile.matches.finish(earlier)  # It is recorded, so the new go is marked.
    app.play(sitting)


def would_be_marked(profile: Profile, sitting: AnySitting) -> bool:
    """Whether this go, if it were begun, would count as one at a deal that was seen before."""
    if profile.records.has_seen(*_whose_deal(sitting)):
        return True
    return bool(_unfinished_on_its_deal(profile, sitting)) and not _go_to_continue(profile, sitting)


def _go_to_continue(profile: Profile, sitting: AnySitting) -> Summary | None:
    """A daily has no second try, so it is never ended to make room for another go."""
    for save in _unfinished_on_its_deal(profile, sitting):
        if save.daily or (
            save.occasion and profile.matches.setup_of(save.id) == sitting.match.setup
        ):
            return save
    return None


def _unfinished_on_its_deal(profile: Profile, sitting: AnySitting) -> list[Summary]:
    return [
        save
        for save in profile.matches.unfinished()
        if (save.players[0].person, save.game, save.seed, save.language) == _whose_deal(sitting)
    ]


def _whose_deal(sitting: AnySitting) -> tuple[str, str, int, str]:
    match, game = sitting.match, sitting.match.rules.name
    return sitting.players[0].person, game, match.seed, adapter_for(game).language(match.setup)
