"""Choosing a bird, and sitting down to play it."""

from functools import partial

from game.rivals.duel import RivalBird, open_birds, pecking_order
from game.rivals.duel.birds import OPENED_BY_A_WIN
from game.rules.core import Match
from game.rules.duel import RULES, Handicap
from game.scenes.app import App, Screen
from game.scenes.common.furniture import draw_paper, draw_speech
from game.scenes.common.people import person_field
from game.scenes.duel.model.live_match import DuelSitting
from game.scenes.duel.pecking_order.tree import (
    Perch,
    draw_bird,
    paint_scenery,
    place_of,
    split_screen,
)
from game.scenes.duel.records import birds_beaten, next_bird
from game.scenes.duel.rules_pages import MODE_NOTES
from game.scenes.duel.seat_options import form_alone, hand_name
from game.speech import tr, tr_content
from game.storage import Player, Sitting
from game.storage.cube_sets import standard_cubes
from game.storage.sitting import COMPUTER, new_seed
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, STRONG, TITLE, Box, Canvas, Control
from game.ui.colours import CREAM, FOREST, INK, MIST, PENCIL, TAN
from game.ui.widgets import button, caption
from game.words import shipped_themes


def match_against(app: App, bird: RivalBird, seed: int) -> DuelSitting:
    """The bird chooses the cubes, and the person keeps whatever help they usually have."""
    form, language = form_alone(app), app.word_language
    cubes, themes = standard_cubes(language), list(shipped_themes(language))
    setup = bird.setup(cubes, themes, form.options.handicap, language)
    players = form.options.given_to(form.player), Player(bird.name, COMPUTER + bird.level)
    return Sitting(Match(RULES, setup, seed), players)


class PeckingOrder(Screen):
    game = "duel"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._person = ""
        self._perches: list[Perch] = []
        self._chosen = 0

    def uncover(self) -> None:
        """Somebody else may have been chosen, and their tree is another one."""
        super().uncover()
        person, people = self.app.seated[0].id, self.app.profile.people.all()
        wins = {each.id: birds_beaten(self.app, each.id) for each in people}
        own = birds_beaten(self.app, person)
        self._perches = [
            Perch(
                bird,
                bird in open_birds(own),
                bird.id in own,
                own.get(bird.id, False),
                [each for each in people if bird.id in wins[each.id]],
            )
            for bird in pecking_order()
        ]
        if person != self._person:
            self._person, self._chosen = person, pecking_order().index(next_bird(own))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(paint_scenery)
        tree, column = split_screen(canvas.area)
        button(
            canvas,
            Box(tree.x + 8, tree.y + 12, 124, 44),
            tr("Back"),
            self.back,
            icon="left",
            key="corner",
        )
        title, count = Box(tree.right - 300, tree.y + 8, 300, 68).rows((42, 26))
        canvas.text(tr("The Pecking Order"), title, TITLE._replace(size=32, grows=False))
        beaten = sum(perch.beaten for perch in self._perches)
        canvas.text(
            tr("{beaten} of {total} beaten", beaten=beaten, total=len(self._perches)),
            count,
            LABEL,
            MIST,
        )
        for number, perch in enumerate(self._perches):
            box = place_of(tree, number)
            control = Control(("bird", perch.bird.id), box, partial(self._choose, number), sound="")
            attention = canvas.controls.add(control)
            draw_bird(canvas, box, number, perch, number == self._chosen, attention)
        who, card = column.cut_top(52, 10)
        child, name = who.cut_right(112, 8)
        person_field(canvas, name, self.app)
        form_alone(self.app).draw_child(canvas, child)
        play, card = card.cut_bottom(58, 12)
        self._draw_card(canvas, card, self._perches[self._chosen])
        self._draw_play(canvas, play, self._perches[self._chosen])

    def _draw_card(self, canvas: Canvas, card: Box, perch: Perch) -> None:
        bird = perch.bird
        speech, card = card.cut_top(66, 16)
        draw_paper(canvas, card, 18)
        picture, mode, note, hands, standing = card.inset(16, 8).rows((150, 34, 78, 96, 62), 4)
        if perch.is_open:
            draw_speech(canvas, speech, tr_content(bird.lines.greeting))
        canvas.art(f"birds/{bird.id}", picture, None if perch.is_open else TAN)
        icon, text = MODE_NOTES[bird.mode.id]
        caption(canvas, mode, bird.mode.name, icon, HEADING, INK)
        canvas.text(tr(text), note, BODY, INK, top=True)
        sides = {tr("You"): bird.your_hand, tr_content(bird.name): bird.own_hand}
        for (name, hand), row in zip(sides.items(), hands.rows(2, 6), strict=True):
            _draw_hand(canvas, row, name, hand)
        canvas.text(self._standing(perch), standing, SMALL, FOREST if perch.beaten else PENCIL)

    def _standing(self, perch: Perch) -> str:
        if perch.beaten_unaided:
            return tr("Beaten, with no help at all!")
        if perch.beaten:
            return tr("Beaten! For a star, win on a new deal with no hint or dispute.")
        if perch.is_open:
            return tr("Three cards win, and nobody may win twice with the same word.")
        opener = pecking_order()[max(0, self._chosen - OPENED_BY_A_WIN)]
        return tr(
            "To play this bird, beat {bird} or any bird after it.", bird=tr_content(opener.name)
        )

    def _draw_play(self, canvas: Canvas, box: Box, perch: Perch) -> None:
        if perch.is_open:
            label, icon, press = (
                tr("Play {bird}", bird=tr_content(perch.bird.name)),
                "play",
                self._play,
            )
        else:
            label, icon, press = tr("Not open yet"), "lock", None
        button(canvas, box, label, press, icon=icon, primary=True, key="play")

    def _choose(self, number: int) -> None:
        """Keys and pads go on to the Play button, so that a second press starts the match."""
        self._chosen = number
        if self._perches[number].is_open:
            self.app.speaker.play(f"bird-{self._perches[number].bird.id}")
            self.controls.focus = "play"

    def _play(self) -> None:
        self.app.play(match_against(self.app, self._perches[self._chosen].bird, new_seed()))


def _draw_hand(canvas: Canvas, row: Box, name: str, hand: Handicap) -> None:
    canvas.box(row, CREAM, 10)
    who, cubes = row.inset(12, 2).columns((2, 4), 6)
    canvas.text(name, who, STRONG, INK, LEFT)
    canvas.text(hand_name(hand.hand, hand.pins), cubes, BODY, INK, LEFT)
