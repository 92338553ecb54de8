"""Share and Print: each writes a deck to a new file in Documents, and then shows it."""

import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from game.scenes.app import App
from game.scenes.bandada.printed_deck import printed_page
from game.scenes.common.working import Working
from game.scenes.menus.settings.file_manager import show_folder
from game.speech import all_of, tr, tr_content
from game.storage import ContentError
from game.storage.decks import DeckFile
from game.storage.shared_deck import Pictures, gather_pictures, write_document, zipped

_MOST_NAMED = 4


def share_deck(app: App, deck: DeckFile) -> None:
    def write(pictures: Pictures) -> None:
        path = write_document(f"{deck.name}.zip", zipped(deck, pictures))
        news = tr(
            "{file} is in {folder}. Send it to a friend, to drop on their game's window.",
            file=path.name,
            folder=path.parent,
        )
        app.notices.add(news)
        show_folder(path.parent, failed=lambda: None)  # The notice says where it is, in any case.

    _with_pictures(app, deck, write)


def print_deck(app: App, deck: DeckFile) -> None:
    def write(pictures: Pictures) -> None:
        page = printed_page(deck, pictures.pngs)
        path = write_document(f"{tr_content(deck.name)}.html", page.encode())
        news = tr(
            "{file} is in {folder}. Print it from your browser.", file=path.name, folder=path.parent
        )
        app.notices.add(news)
        Thread(target=_browse, args=[path], name="browser", daemon=True).start()

    _with_pictures(app, deck, write)


def _with_pictures(app: App, deck: DeckFile, write: Callable[[Pictures], None]) -> None:
    def finish(pictures: Pictures) -> None:
        try:
            write(pictures)
        except ContentError as error:
            app.notices.add(tr("No file was made: {cause}.", cause=error))
            return
        if pictures.unfit:
            names = all_of(pictures.unfit[:_MOST_NAMED])
            app.notices.add(
                tr("Pictures that cannot be read were left out, such as {files}.", files=names)
            )

    steps = gather_pictures(deck, app.profile.content.folder.picture)
    app.push(Working(app, tr("Gathering the cards"), steps, finish))


def _browse(path: Path) -> None:
    """This runs on a thread, because some browsers do not return until they are closed."""
    with suppress(webbrowser.Error, OSError):
        webbrowser.open(path.absolute().as_uri())
