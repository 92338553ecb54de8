"""A backup that is dropped on the window: what it holds, and then adding that to what is here."""

from functools import partial
from pathlib import Path

from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.working import Working
from game.storage import ContentError
from game.storage.carrying.bundle import Bundle, NotABackupError, open_bundle
from game.storage.carrying.importer import Importer, Report
from game.storage.carrying.survey import Survey, survey
from game.storage.text import quoted


def offer_backup(app: App, path: Path) -> bool:
    """Gives False if the file turns out to be something else."""
    try:
        bundle = open_bundle(path)
    except NotABackupError:
        return False
    except ContentError as error:
        _refuse(app, path, error)
        return True
    show, refuse = partial(show_contents, app, bundle), partial(_refuse, app, path)
    app.push(Working(app, "Looking inside", survey(bundle), show, refuse))
    return True


def show_contents(app: App, bundle: Bundle, found: Survey) -> None:
    text = "\n".join((*found.describe(), "", "All that is on this computer stays."))
    choices = {"Add it": partial(_ask_about_unnamed, app, bundle, found), "Cancel": None}
    app.push(Dialog(app, "Add this backup?", text, choices))


def _ask_about_unnamed(app: App, bundle: Bundle, found: Survey) -> None:
    def ask(names: list[str], joined: frozenset[str]) -> None:
        if not names:
            _merge(app, bundle, joined)
            return
        name, *later = names
        text = (
            f"Somebody has played as {name} on this computer, and somebody in the backup has "
            "too. If they are two people, the one from the backup gets a number."
        )
        choices = {
            "Two people": partial(ask, later, joined),
            "The same person": partial(ask, later, joined | {name}),
        }
        app.push(Dialog(app, f"Is it the same {name}?", text, choices))

    ask(Importer(app.profile, bundle).unnamed_in_doubt(found), frozenset())


def _merge(app: App, bundle: Bundle, joined: frozenset[str]) -> None:
    def tell(report: Report) -> None:
        bundle.close()
        app.change_settings()
        app.photos.forget()
        app.push(Dialog(app, "The backup is in", "\n".join(report.describe()), {"OK": None}))

    steps = Importer(app.profile, bundle, joined).run()
    app.push(Working(app, "Adding the backup", steps, tell, can_stop=False))


def _refuse(app: App, path: Path, error: ContentError) -> None:
    text = f"{quoted(path.name, 60)} was not added, and nothing has changed: {error}."
    app.push(Dialog(app, "That file cannot be used", text, {"OK": None}))
