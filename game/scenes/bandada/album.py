"""The album in Cards: what each bird has scored for a player, and where it has flown with them."""

from game.rules.bandada import Bird, wording
from game.scenes.app import App
from game.scenes.bandada.drawing.pieces import CHIP, pill
from game.scenes.common.people import person_field
from game.speech import figure, tr, tr_content, tr_n
from game.storage.matches.journeys import Album
from game.ui import LEFT, SMALL, Box, Canvas
from game.ui.colours import INK, MINT, PAPER


class AlbumPage:
    def __init__(self, app: App) -> None:
        self._app = app
        self.turn_to("")

    def turn_to(self, own_deck: str) -> None:
        """`own_deck` is the id of a player's deck, or is empty for ours."""
        self._own_deck = own_deck
        self.read_again()

    def read_again(self) -> None:
        self._album = Album.of(self._app.seated[0].id, self._app.profile.records, self._own_deck)

    def mark(self, canvas: Canvas, picture: Box, bird: Bird) -> None:
        """Badge a bird's picture with its points, and with a flag if it has been a companion."""
        edge = picture.cut_bottom(22)[0].moved(0, 3)
        if self._album.games[bird.id]:
            points = figure(self._album.points[bird.id])
            pill(
                canvas,
                edge.cut_right(canvas.measure(points, CHIP) + 16)[0],
                points,
                MINT,
                INK,
                CHIP,
            )
        if bird.id in self._album.places:
            badge = edge.cut_left(22)[0]
            canvas.box(badge, MINT, 11)
            canvas.icon("flag", badge.inset(3), INK)

    def draw(self, canvas: Canvas, box: Box, bird: Bird) -> None:
        head, room = box.cut_top(38, 4)
        person_field(canvas, head, self._app, label=tr("Album"))
        canvas.text(self._story(bird), room, SMALL, PAPER, LEFT, top=True)

    def _story(self, bird: Bird) -> str:
        games, lines = self._album.games[bird.id], []
        if games:
            points = wording.points_text(self._album.points[bird.id])
            lines.append(
                tr_n(
                    "It has scored {points} for you in {count} game.",
                    "It has scored {points} for you in {count} games.",
                    games,
                    points=points,
                )
            )
        if places := self._album.places.get(bird.id):
            names = ", ".join(map(tr_content, places))
            lines.append(tr("It has flown with you to: {places}.", places=names))
        return "\n".join(lines) or tr("It has yet to finish a game in your flock.")
