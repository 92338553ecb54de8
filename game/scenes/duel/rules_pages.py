"""The illustrated rules of Duel."""

from functools import partial

from game.rules.duel import HOUSE_RULES, Cube, from_rows
from game.scenes.app import Page
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.layout import SLOT, face_places, resting_place
from game.ui import BODY, LABEL, LEFT, Box, Canvas
from game.ui.colours import MIST, WELL, YELLOW
from game.ui.widgets import caption

MODE_NOTES = {
    "classic": ("cube", "Use any face of any cube. The first to use them all takes the card."),
    "themed": ("cards", "A card sets a theme, and one word of your grid must fit it."),
    "as-rolled": ("lock", "Play the letters as they land. If nobody finishes, fewest left wins."),
    "rollin": ("dice", "No turning: roll a cube again, as often as you like, for a new letter."),
    "rhyme": ("note", "The winning grid earns one more card for each pair of rhyming words."),
    HOUSE_RULES: ("cog", "Ours: mix the modes as you like, under More."),
}
"""An icon and a sentence for each mode, for the screens on which one is chosen."""


def _grid(canvas: Canvas, box: Box, rows: str, tone: pieces.Tone = pieces.Tone.PLAIN) -> None:
    """The capitals among `rows` are drawn in `tone`."""
    grid = from_rows(rows.split())
    tones = {cell: tone for cell, letter in grid.items() if letter.isupper()}
    pieces.still_grid(canvas, box, grid, tones, most=64)


def _goal(canvas: Canvas, box: Box) -> None:
    cards, picture = box.cut_bottom(70, 16)
    _grid(canvas, picture, "banana i.e... r.s... d.t...")
    for place in cards.spread(10, 42, 6):
        pieces.banana_card(canvas, place.middle(h=60))


def _faces(canvas: Canvas, box: Box) -> None:
    hand, picture = box.middle(h=340).cut_top(SLOT + 40, 10)
    slots = hand.middle(h=SLOT).spread(3, SLOT, 30)
    for faces, wanted, slot in zip(("hoaeit", "wrensc", "galdum"), "owl", slots, strict=True):
        one = Cube(faces, faces[0])
        pieces.small_faces(canvas, slot, one)
        pieces.cube(canvas, resting_place(slot), one.top)
        if place := face_places(slot, one).get(wanted):
            canvas.box(place, YELLOW, 8, line=3)
    arrow, word = picture.rows((1, 2))
    canvas.icon("arrow-down", arrow.middle(48, 48), YELLOW)
    _grid(canvas, word, "owl")


def _ladder(canvas: Canvas, box: Box) -> None:
    hands = (
        ("8 cubes", "seashore", ()),
        ("The rulebook's 12", "hummingbirds", ()),
        ("12, with 4 pinned", "blacksmithed", (0, 3, 4, 6)),
    )
    for (label, letters, pins), row in zip(hands, box.rows(len(hands), 16), strict=True):
        name, cubes = row.middle(h=96).cut_top(34, 8)
        canvas.text(label, name, LABEL._replace(size=21), align=LEFT)
        for at, (letter, place) in enumerate(zip(letters, cubes.columns(12, 3), strict=False)):
            pieces.cube(canvas, place.middle(h=place.w), letter, pinned=at in pins)


def _side_by_side(
    canvas: Canvas, box: Box, examples: tuple[tuple[str, pieces.Tone, str, str], ...]
) -> None:
    for (rows, tone, icon, label), place in zip(examples, box.columns(2, 30), strict=True):
        note, picture = place.middle(h=320).cut_bottom(50, 10)
        _grid(canvas, picture, rows, tone)
        caption(canvas, note, label, icon)


def _theme(canvas: Canvas, box: Box) -> None:
    card, picture = box.cut_left(190, 24)
    pieces.theme_card(canvas, card.middle(h=256), "birds", "Birds")
    _grid(canvas, picture, "..c.. CRANE ..k.a ..e.t", pieces.Tone.THEME)


def _list(canvas: Canvas, box: Box, lines: tuple[tuple[str, str, str], ...]) -> None:
    for (icon, name, text), row in zip(lines, box.rows(len(lines), 10), strict=True):
        canvas.box(row, WELL, 12)
        mark, row = row.inset(14, 8).cut_left(48, 16)
        canvas.icon(icon, mark.cut_top(64)[0], YELLOW)
        top, rest = row.cut_top(32)
        canvas.text(name, top, LABEL._replace(size=21), align=LEFT)
        canvas.text(text, rest, BODY, MIST, LEFT, top=True)


PAGES = (
    Page(
        "A race to one crossword",
        "You each have twelve letter cubes. On Go, you both build at once. Words read across or "
        "down, and must all join up.\n\nUse all twelve and call Bananas! to take a banana card. "
        "Ten cards win the match.",
        _goal,
    ),
    Page(
        "Six letters on every cube",
        "The five small letters are a cube's other faces, and you may use any of them.\n\nMove, "
        "turn and take back your cubes as often as you like. If you both ask for a new deal, "
        "you get one. The computer agrees unless it is ahead.",
        _faces,
    ),
    Page(
        "Calling Bananas!",
        "Call too soon, with cubes left over or a grid in pieces, and you just play on.\n\nCall "
        "with a word that does not exist, and the other player takes the card. Names and "
        "abbreviations do not count. If you all disagree with the dictionary, dispute the word.",
        partial(
            _side_by_side,
            examples=(
                ("wren ...e ...s ...t", pieces.Tone.PLAIN, "tick", "All real words"),
                ("wreN ...E ...Z ...T", pieces.Tone.BAD, "cross", "Gives the card away"),
            ),
        ),
    ),
    Page(
        "Themed",
        "A card is turned before Go, and one of your words must fit its theme. Plurals and other "
        "forms count.\n\nIf our list lacks your word, press It fits! and the other player decides.",
        _theme,
    ),
    Page(
        "Three more ways to play",
        "Our house rules mix any of these with themes.\n\nEvery mode can be raced, played in "
        "turns on one device, or practised alone.",
        partial(
            _list,
            lines=(
                (
                    "lock",
                    "You Get What You Get",
                    "No turning. After a minute you may say you are stuck; the other player then "
                    "has one minute more, and the biggest good grid so far wins.",
                ),
                ("dice", "Rollin'", "No turning, but roll any cube again as often as you like."),
                (
                    "note",
                    "Rhyme Time",
                    "The winning grid earns a card more for each pair that rhymes, such as BLUE "
                    "and SHOE. A word counts in one pair only.",
                ),
            ),
        ),
    ),
    Page(
        "Easier and harder hands (ours)",
        "A hand has from 6 cubes up to 12, and up to 8 of them may be pinned. A pinned cube moves, "
        "but keeps its letter. Every such hand has a grid.\n\nChild gives 8 cubes and all the "
        "help. Catch-up gives the leader a harder hand. In the Climb, each hand is harder.",
        _ladder,
    ),
    Page(
        "Birds, fresh words and stars (ours)",
        "The computer plays as twelve birds, each harder than the last. The daily is for one "
        "player, and rewards long words.",
        partial(
            _list,
            lines=(
                (
                    "feather",
                    "The Pecking Order",
                    "Each bird has its own mode and hands. Win three cards to beat it, and the "
                    "next three birds will play you.",
                ),
                (
                    "leaf",
                    "Fresh words",
                    "A word in a grid that won you a card is spent. You cannot use it again in "
                    "that match, but trying costs nothing.",
                ),
                (
                    "star",
                    "Stars in the daily",
                    "A complete grid earns one. With twelve cubes, a word of 7 letters earns two, "
                    "and a word of 9 earns three.",
                ),
            ),
        ),
    ),
    Page(
        "Your controls",
        "Each player has a device of their own, or one side of a touch screen.\n\nFind my letters "
        "turns a cube to any letter that you type or pick. Mark my words ticks or crosses each "
        "word. A hint comes in three steps.",
        partial(
            _list,
            lines=(
                (
                    "mouse",
                    "Mouse or touch",
                    "Drag or click a cube or a small face. Wheel or right click turns it. Drag a "
                    "box round cubes to move them together.",
                ),
                (
                    "keyboard",
                    "Keyboard",
                    "Type a word; a cube's key fills a gap. A placed cube's key starts a word "
                    "across it. Tab reaches your buttons.",
                ),
                (
                    "pad",
                    "Gamepad",
                    "Triggers choose a cube and shoulders its face. A places or picks up, and B "
                    "takes back. Back reaches your buttons.",
                ),
            ),
        ),
    ),
)
