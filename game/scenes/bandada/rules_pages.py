"""The illustrated rules, drawn with the real pieces."""

from collections.abc import Sequence

from game.rules import bandada
from game.scenes.app import Page
from game.scenes.bandada.drawing import perch
from game.scenes.bandada.drawing.cards import CARD, draw_back, draw_card
from game.scenes.bandada.drawing.pieces import draw_die, draw_pawn, draw_step
from game.speech import to_tr, tr
from game.storage.decks import standard_deck
from game.storage.routes import shipped_route
from game.ui import BODY, LABEL, LEFT, RIGHT, SMALL, Box, Canvas
from game.ui.colours import MINT, MIST, PAPER, PURPLE, WELL, YELLOW

_DICE = (2, 5, 5, 6, 1, 2, 4, 4, 4, 5, 6, 1)


def _bird(name: str) -> bandada.Bird:
    return bandada.find_bird(standard_deck().birds, name)


def _tray(canvas: Canvas, box: Box, counted: Sequence[bandada.Die] | None = None) -> None:
    canvas.box(box, WELL, 16)
    for die, cell in zip(bandada.ALL_DICE, box.inset(8).grid(4, 3), strict=True):
        place = Box.around(cell.centre, min(cell.w, cell.h) - 12)
        if counted and die in counted:
            canvas.box(place.inset(-4), MINT, 14)
        faded = counted is not None and die not in counted
        draw_die(canvas, place, bandada.colour_of(die), _DICE[die], opacity=0.5 if faded else 1)


def _overview(canvas: Canvas, box: Box) -> None:
    card, tray = box.middle(500, CARD[1]).cut_left(CARD[0], 20)
    draw_card(canvas, card, _bird("toucan"))
    _tray(canvas, tray.middle(h=220))


def _card(canvas: Canvas, box: Box) -> None:
    notes, card = box.middle(480, CARD[1]).cut_left(240, 40)
    draw_card(canvas, card, _bird("cardinal"))
    for height, note in ((23, tr("First, change these dice")), (205, tr("Then score this"))):
        _callout(canvas, notes, card.y + height, note)
    _callout(canvas, notes, card.y + 258, tr("Corner value, for ties"))


def _callout(canvas: Canvas, column: Box, y: float, note: str) -> None:
    line = Box(column.x, y - 22, column.w, 44)
    canvas.text(note, line, BODY, PAPER, RIGHT)
    canvas.icon("arrow-right", Box(line.right + 8, y - 12, 24, 24), YELLOW)


def _changes(canvas: Canvas, box: Box) -> None:
    examples = (
        (bandada.Step(bandada.Op.UP, bandada.Colour.RED), 6, tr("6 goes up to 1")),
        (bandada.Step(bandada.Op.DOWN, bandada.Colour.BLUE), 1, tr("1 goes down to 6")),
        (bandada.Step(bandada.Op.FLIP, bandada.Colour.GREEN), 2, tr("Opposite sides add up to 7")),
        (bandada.Step(bandada.Op.REROLL, bandada.Colour.RED), 3, tr("Anything can come up")),
    )
    for (step, face, note), line in zip(examples, box.middle(500, 360).rows(4, 24), strict=True):
        chip, before, arrow, after, words = line.columns((126, 58, 24, 58, 190), 11)
        draw_step(canvas, chip.middle(h=32), step)
        draw_die(canvas, before.middle(58, 58), step.colour, face)
        canvas.icon("arrow-right", arrow, MIST)
        draw_die(
            canvas,
            after.middle(58, 58),
            step.colour,
            bandada.Change(step.op.value).outcomes(face)[-1],
        )
        canvas.text(note, words, BODY, PAPER, LEFT)


def _flock(canvas: Canvas, box: Box, names: Sequence[str]) -> None:
    perch.draw_branch(canvas, box)
    for bird, roost in zip(map(_bird, names), box.columns(len(names), 8), strict=True):
        perch.draw_bird(canvas, roost, bird, mirrored=False)
        perch.draw_label(canvas, roost, bird, bandada.tally(bird.score, _DICE).points)


def _scoring(canvas: Canvas, box: Box) -> None:
    names = ("cardinal", "hummingbird")
    tray, flock = box.middle(500, 420).cut_top(200, 10)
    counted = [die for name in names for die in bandada.tally(_bird(name).score, _DICE).dice]
    _tray(canvas, tray.middle(280), counted)
    _flock(canvas, flock.middle(440), names)


def _winning(canvas: Canvas, box: Box) -> None:
    trophy, flock = box.middle(500, 400).cut_top(180, 10)
    canvas.art("trophy", trophy)
    _flock(canvas, flock, ("macaw", "kingfisher", "owl"))


def _bonus(canvas: Canvas, box: Box) -> None:
    back, face = box.middle(h=CARD[1]).spread(2, CARD[0], 30)
    draw_back(canvas, back, PURPLE)
    draw_card(canvas, face, standard_deck().bonuses[0])


def _pawns(canvas: Canvas, box: Box) -> None:
    for colour, column in zip(bandada.COLOURS, box.middle(480, 250).columns(3, 24), strict=True):
        chip, pawn = column.cut_bottom(34, 20)
        draw_pawn(canvas, pawn, colour)
        draw_step(canvas, chip, bandada.Step(bandada.Op.UP_OR_DOWN, colour))


def _solo(canvas: Canvas, box: Box) -> None:
    labels, room = box.middle(500, CARD[1] + 40).cut_top(32, 8)
    mine, theirs = room.spread(2, CARD[0], 60)
    draw_card(canvas, mine, _bird("peacock"))
    draw_card(canvas, theirs, _bird("flamingo"))
    canvas.box(theirs.inset(9).cut_bottom(26)[0].cut_left(34)[0].inset(-4), YELLOW, 10, line=4)
    for label, place in zip(
        (tr("You take one"), tr("The rival scores this corner")), (mine, theirs), strict=True
    ):
        canvas.text(label, place._replace(y=labels.y, h=labels.h), SMALL, PAPER)


def _migration(canvas: Canvas, box: Box) -> None:
    labels, room = box.middle(440, CARD[1] + 40).cut_top(32, 8)
    place, companion = room.columns(2, 40)
    draw_card(canvas, place, shipped_route("standard").stops[2].place)
    draw_card(canvas, companion, _bird("blue-jay"))
    for label, card in (
        (tr("A place, with weather"), place),
        (tr("A companion to suit it"), companion),
    ):
        canvas.text(label, card._replace(y=labels.y, h=labels.h), SMALL, PAPER)


def _gifts(canvas: Canvas, box: Box) -> None:
    pictures = {
        tr("A companion starts in your flock"): "birds/blue-jay",
        tr("Training makes it score more"): "journey/rosette",
        tr("A knack is one more step"): "journey/knack",
    }
    lines = box.middle(480, 380).rows(len(pictures), 16)
    for (label, art), line in zip(pictures.items(), lines, strict=True):
        picture, words = line.cut_left(150, 18)
        canvas.box(picture, PAPER, 14)
        canvas.art(art, picture.inset(8))
        canvas.text(label, words, LABEL, PAPER, LEFT)


PAGES = (
    Page(
        to_tr("The idea"),
        to_tr(
            "Twelve dice lie between you: four red, four blue and four green. They are rolled only "
            "once.\n\nIn each of four rounds you take one bird. Every bird changes a few dice, and "
            "earns points for a pattern in them. Your rival's birds live off the same dice."
        ),
        _overview,
    ),
    Page(
        to_tr("Your turn"),
        to_tr(
            "Take one of the three face-up birds. Do each step at the top of its card, from left "
            "to right. You must do them all, and may use the same die twice.\n\nThat bird scores "
            "at once, and joins your flock. The row is filled again for the second player."
        ),
        _card,
    ),
    Page(
        to_tr("Changing dice"),
        to_tr(
            "A step names a colour. You choose one die of it to change, unless the step is for all "
            "four. Numbers go round in a ring, so 1 comes after 6.\n\nYou can undo within your own "
            "turn, but never back across a reroll or a newly shown card."
        ),
        _changes,
    ),
    Page(
        to_tr("After each round"),
        to_tr(
            "Once both have played, every bird in both flocks scores on the dice as they lie. A "
            "die can count for several birds, and a run can wrap: 4, 5, 6, 1 is four long.\n\n"
            "Three new birds are dealt, and the other player goes first."
        ),
        _scoring,
    ),
    Page(
        to_tr("Winning"),
        to_tr(
            "After four rounds, the most points wins. If you are level, add up the corner values "
            "on your birds: the higher sum wins. If that is level too, it is a draw.\n\nIn the "
            "beginner variant, birds score only once, after the fourth round."
        ),
        _winning,
    ),
    Page(
        to_tr("Bonus cards"),
        to_tr(
            "An extra. Each player has one secret card, with two ways to score. At the very end it "
            "earns the higher of the two, on the final dice.\n\nOn your turn, press and hold your "
            "card to peek at it."
        ),
        _bonus,
    ),
    Page(
        to_tr("Pawns"),
        to_tr(
            "Another extra. After both drafts of a round, each player in turn may change one die "
            "of their pawn's colour by 1.\n\nThen each may swap a bird for the top card of the "
            "pile, unseen. The new bird takes no action, and the swap costs your pawn for good."
        ),
        _pawns,
    ),
    Page(
        to_tr("Solo"),
        to_tr(
            "Two birds are dealt each round. Take one, and the rival keeps the other. Your birds "
            "score after each round, but not as you take them.\n\nAt the end, the rival adds up "
            "its birds' corner values, and the corner of one bonus card: from 1 to 21 in the "
            "standard deck. Beat that sum."
        ),
        _solo,
    ),
    Page(
        to_tr("Migration"),
        to_tr(
            "Our own addition: six solo games along a route. Each place scores for you like a "
            "bird, and may have weather: a step to take as each round begins.\n\nThe target is "
            "fitted to your deal, and asks more at each stop. A loss costs one of three feathers, "
            "and a win brings one back. Win by more, for more stars."
        ),
        _migration,
    ),
    Page(
        to_tr("Gifts"),
        to_tr(
            "Each win in Migration earns a gift, kept for the whole journey. Up to three "
            "companions can fly with you, and each can be trained once. A knack works once at "
            "each stop, and makes your best bird score at once.\n\nThe target ignores gifts, so "
            "they are your edge. Win by the hard way in, and one gift on offer is golden."
        ),
        _gifts,
    ),
)
