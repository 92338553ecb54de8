"""The illustrated rules of Duel."""

from functools import partial

from game.rules.duel import HOUSE_RULES, Cube, from_rows
from game.scenes.app import Page
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.layout import SLOT, face_places, resting_place
from game.speech import to_tr, tr, tr_in, tr_n
from game.ui import BODY, LABEL, LEFT, Box, Canvas
from game.ui.colours import MIST, WELL, YELLOW
from game.ui.widgets import caption

MODE_NOTES = {
    "classic": (
        "cube",
        to_tr("Use any face of any cube. The first to use them all takes the card."),
    ),
    "themed": ("cards", to_tr("A card sets a theme, and one word of your grid must fit it.")),
    "as-rolled": (
        "lock",
        to_tr("Play the letters as they land. If nobody finishes, fewest left wins."),
    ),
    "rollin": (
        "dice",
        to_tr("No turning: roll a cube again, as often as you like, for a new letter."),
    ),
    "rhyme": (
        "note",
        to_tr("The winning grid earns one more card for each pair of rhyming words."),
    ),
    HOUSE_RULES: ("cog", to_tr("Ours: mix the modes as you like, under More.")),
}
"""An icon and a sentence for each mode, for the screens on which one is chosen."""


def _grid(canvas: Canvas, box: Box, rows: str, tone: pieces.Tone = pieces.Tone.PLAIN) -> None:
    """The capitals among `rows` are drawn in `tone`."""
    grid = from_rows(rows.split())
    tones = {cell: tone for cell, letter in grid.items() if letter.isupper()}
    pieces.still_grid(canvas, box, grid, tones, most=64)


def _goal(canvas: Canvas, box: Box) -> None:
    cards, picture = box.cut_bottom(70, 16)
    # Translators: each example grid is its rows, with a dot for an empty cell. Use real words.
    _grid(canvas, picture, tr_in("example grid", "banana i.e... r.s... d.t..."))
    for place in cards.spread(10, 42, 6):
        pieces.banana_card(canvas, place.middle(h=60))


def _faces(canvas: Canvas, box: Box) -> None:
    hand, picture = box.middle(h=340).cut_top(SLOT + 40, 10)
    slots = hand.middle(h=SLOT).spread(3, SLOT, 30)
    # Translators: three cubes, whose second, first and third faces spell a word.
    cubes = tr_in("example cubes", "hoaeit wrensc galdum").split()
    spelt = cubes[0][1] + cubes[1][0] + cubes[2][2]
    for faces, wanted, slot in zip(cubes, spelt, slots, strict=True):
        one = Cube(faces, faces[0])
        pieces.small_faces(canvas, slot, one)
        pieces.cube(canvas, resting_place(slot), one.top)
        if place := face_places(slot, one).get(wanted):
            canvas.box(place, YELLOW, 8, line=3)
    arrow, word = picture.rows((1, 2))
    canvas.icon("arrow-down", arrow.middle(48, 48), YELLOW)
    _grid(canvas, word, spelt)


def _ladder(canvas: Canvas, box: Box) -> None:
    hands = (
        (tr_n("{count} cube", "{count} cubes", 8), tr_in("8 letters", "seashore"), ()),
        (tr("The rulebook's 12"), tr_in("12 letters", "hummingbirds"), ()),
        (tr("12, with 4 pinned"), tr_in("12 letters", "blacksmithed"), (0, 3, 4, 6)),
    )
    for (label, letters, pins), row in zip(hands, box.rows(len(hands), 16), strict=True):
        name, cubes = row.middle(h=96).cut_top(34, 8)
        canvas.text(label, name, LABEL._replace(size=21), align=LEFT)
        for at, (letter, place) in enumerate(zip(letters, cubes.columns(12, 3), strict=False)):
            pieces.cube(canvas, place.middle(h=place.w), letter, pinned=at in pins)


def _good_and_bad(canvas: Canvas, box: Box) -> None:
    good = tr_in("example grid", "wren ...e ...s ...t")
    # Translators: the capitals spell something that is not a word.
    bad = tr_in("example grid", "wreN ...E ...Z ...T")
    examples = (
        (good, pieces.Tone.PLAIN, "tick", tr("All real words")),
        (bad, pieces.Tone.BAD, "cross", tr("Gives the card away")),
    )
    for (rows, tone, icon, label), place in zip(examples, box.columns(2, 30), strict=True):
        note, picture = place.middle(h=320).cut_bottom(50, 10)
        _grid(canvas, picture, rows, tone)
        caption(canvas, note, label, icon)


def _theme(canvas: Canvas, box: Box) -> None:
    card, picture = box.cut_left(190, 24)
    pieces.theme_card(canvas, card.middle(h=256), "birds", tr_in("theme", "Birds"))
    _grid(canvas, picture, tr_in("example grid", "..c.. CRANE ..k.a ..e.t"), pieces.Tone.THEME)


def _list(canvas: Canvas, box: Box, lines: tuple[tuple[str, str, str], ...]) -> None:
    for (icon, name, text), row in zip(lines, box.rows(len(lines), 10), strict=True):
        canvas.box(row, WELL, 12)
        mark, row = row.inset(14, 8).cut_left(48, 16)
        canvas.icon(icon, mark.cut_top(64)[0], YELLOW)
        top, rest = row.cut_top(32)
        canvas.text(tr(name), top, LABEL._replace(size=21), align=LEFT)
        canvas.text(tr(text), rest, BODY, MIST, LEFT, top=True)


PAGES = (
    Page(
        to_tr("A race to one crossword"),
        to_tr(
            "You each have twelve letter cubes. On Go, you both build at once. Words read across "
            "or down, and must all join up.\n\nUse all twelve and call Bananas! to take a banana "
            "card. Ten cards win the match."
        ),
        _goal,
    ),
    Page(
        to_tr("Six letters on every cube"),
        to_tr(
            "The five small letters are a cube's other faces, and you may use any of "
            "them.\n\nMove, turn and take back your cubes as often as you like. If you both ask "
            "for a new deal, you get one. The computer agrees unless it is ahead."
        ),
        _faces,
    ),
    Page(
        to_tr("Calling Bananas!"),
        to_tr(
            "Call too soon, with cubes left over or a grid in pieces, and you just play "
            "on.\n\nCall with a word that does not exist, and the other player takes the card. "
            "Names and abbreviations do not count. If you all disagree with the dictionary, "
            "dispute the word."
        ),
        _good_and_bad,
    ),
    Page(
        to_tr("Themed"),
        to_tr(
            "A card is turned before Go, and one of your words must fit its theme. Plurals and "
            "other forms count.\n\nIf our list lacks your word, press It fits! and the other "
            "player decides."
        ),
        _theme,
    ),
    Page(
        to_tr("Three more ways to play"),
        to_tr(
            "Our house rules mix any of these with themes.\n\nEvery mode can be raced, played in "
            "turns on one device, or practised alone."
        ),
        partial(
            _list,
            lines=(
                (
                    "lock",
                    to_tr("You Get What You Get"),
                    to_tr(
                        "No turning. After a minute you may say you are stuck; the other player "
                        "then has one minute more, and the biggest good grid so far wins."
                    ),
                ),
                (
                    "dice",
                    to_tr("Rollin'"),
                    to_tr("No turning, but roll any cube again as often as you like."),
                ),
                (
                    "note",
                    to_tr("Rhyme Time"),
                    to_tr(
                        "The winning grid earns a card more for each pair that rhymes, such as "
                        "BLUE and SHOE. A word counts in one pair only."
                    ),
                ),
            ),
        ),
    ),
    Page(
        to_tr("Easier and harder hands (ours)"),
        to_tr(
            "A hand has from 6 cubes up to 12, and up to 8 of them may be pinned. A pinned cube "
            "moves, but keeps its letter. Every such hand has a grid.\n\nChild gives 8 cubes and "
            "all the help. Catch-up gives the leader a harder hand. In the Climb, each hand is "
            "harder."
        ),
        _ladder,
    ),
    Page(
        to_tr("Birds, fresh words and stars (ours)"),
        to_tr(
            "The computer plays as twelve birds, each harder than the last. The daily is for one "
            "player, and rewards long words."
        ),
        partial(
            _list,
            lines=(
                (
                    "feather",
                    to_tr("The Pecking Order"),
                    to_tr(
                        "Each bird has its own mode and hands. Win three cards to beat it, and the "
                        "next three birds will play you."
                    ),
                ),
                (
                    "leaf",
                    to_tr("Fresh words"),
                    to_tr(
                        "A word in a grid that won you a card is spent. You cannot use it again in "
                        "that match, but trying costs nothing."
                    ),
                ),
                (
                    "star",
                    to_tr("Stars in the daily"),
                    to_tr(
                        "A complete grid earns one. With twelve cubes, a word of 7 letters earns "
                        "two, and a word of 9 earns three."
                    ),
                ),
            ),
        ),
    ),
    Page(
        to_tr("Your controls"),
        to_tr(
            "Each player has a device of their own, or one side of a touch screen.\n\nFind my "
            "letters turns a cube to any letter that you type or pick. Mark my words ticks or "
            "crosses each word. A hint comes in three steps."
        ),
        partial(
            _list,
            lines=(
                (
                    "mouse",
                    to_tr("Mouse or touch"),
                    to_tr(
                        "Drag or click a cube or a small face. Wheel or right click turns it. Drag "
                        "a box round cubes to move them together."
                    ),
                ),
                (
                    "keyboard",
                    to_tr("Keyboard"),
                    to_tr(
                        "Type a word; a cube's key fills a gap. A placed cube's key starts a word "
                        "across it. Tab reaches your buttons."
                    ),
                ),
                (
                    "pad",
                    to_tr("Gamepad"),
                    to_tr(
                        "Triggers choose a cube and shoulders its face. A places or picks up, and "
                        "B takes back. Back reaches your buttons."
                    ),
                ),
            ),
        ),
    ),
)
