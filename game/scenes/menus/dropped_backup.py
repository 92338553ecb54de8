"""A backup that is dropped on the window: what it holds, and then adding that to what is here."""

from functools import partial
from pathlib import Path

from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.working import Working
from game.speech import tr
from game.storage import ContentError
from game.storage.carrying.bundle import Bundle, NotABackupError, open_bundle
from game.storage.carrying.importer import Importer, Report
from game.storage.carrying.survey import Survey, survey
from game.storage.sitting import shown_name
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
    app.push(Working(app, tr("Looking inside"), survey(bundle), show, refuse))
    return True


def show_contents(app: App, bundle: Bundle, found: Survey) -> None:
    text = "\n".join((*found.describe(), "", tr("All that is on this computer stays.")))
    choices = {tr("Add it"): partial(_ask_about_unnamed, app, bundle, found), tr("Cancel"): None}
    app.push(Dialog(app, tr("Add this backup?"), text, choices))


def _ask_about_unnamed(app: App, bundle: Bundle, found: Survey) -> None:
    def ask(names: list[str], joined: frozenset[str]) -> None:
        if not names:
            _merge(app, bundle, joined)
            return
        stored, *later = names
        name = shown_name(stored)
        text = tr(
            "Somebody has played as {name} on this computer, and somebody in the backup "
            "has too. If they are two people, the one from the backup gets a number.",
            name=name,
        )
        choices = {
            tr("Two people"): partial(ask, later, joined),
            tr("The same person"): partial(ask, later, joined | {stored}),
        }
        app.push(Dialog(app, tr("Is it the same {name}?", name=name), text, choices))

    ask(Importer(app.profile, bundle).unnamed_in_doubt(found), frozenset())


def _merge(app: App, bundle: Bundle, joined: frozenset[str]) -> None:
    def tell(report: Report) -> None:
        bundle.close()
        app.change_settings()
        app.photos.forget()
        app.push(
            Dialog(app, tr("The backup is in"), "\n".join(report.describe()), {tr("OK"): None})
        )

    steps = Importer(app.profile, bundle, joined).run()
    app.push(Working(app, tr("Adding the backup"), steps, tell, can_stop=False))


def _refuse(app: App, path: Path, error: ContentError) -> None:
    text = tr(
        "{name} was not added, and nothing has changed: {cause}.",
        name=quoted(path.name, 60),
        cause=error,
    )
    app.push(Dialog(app, tr("That file cannot be used"), text, {tr("OK"): None}))
