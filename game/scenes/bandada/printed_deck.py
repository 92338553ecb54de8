"""A deck as one web page to print: its cards, nine to a sheet, and then the rules.

The page holds its own pictures and fonts, and asks nothing of a network.
"""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

from game.paths import ASSETS
from game.rules.bandada import Bird, Bonus, Colour, Score, Step, wording
from game.scenes.bandada.drawing.cards import art_of, tint_of
from game.scenes.bandada.drawing.pieces import SUITS
from game.scenes.bandada.model.decks import fact_of
from game.speech import to_tr, tr, tr_content
from game.storage.decks import DeckFile
from game.ui import Rgb
from game.ui.colours import BLACK, mix

_ACROSS, _CARD_MM, _MARGIN_MM = 3, (63, 88), (8, 7)
"""The style sheet lays the cards out with these same figures."""
_FONTS = {
    "normal": "AtkinsonHyperlegibleNext-Regular.ttf",
    "bold": "AtkinsonHyperlegibleNext-Bold.ttf",
}
# English: these are for the browser.
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_RULES = {
    to_tr("What you need"): to_tr(
        "Two players, paper for the scores, and twelve dice: four red, four blue and four green. "
        "Shuffle the birds into a pile. If there are more than twelve, use any twelve. Roll all "
        "the dice once, and leave them between you."
    ),
    to_tr("A round"): to_tr(
        "Turn up three birds. The first player takes one, and the row is filled again. Then the "
        "second player takes one, and the two that are left are discarded. In the next round, the "
        "other player goes first. When the pile runs out, shuffle the discards into a new one."
    ),
    to_tr("Taking a bird"): to_tr(
        "Do each step at the top of its card, in order. You must do them all, and may use the "
        "same die twice. Numbers go round in a ring, so 1 comes after 6. To flip a die is to turn "
        "it upside down. The bird then scores at once, and joins your flock."
    ),
    to_tr("After each round"): to_tr(
        "Every bird in both flocks scores on the dice as they lie. A die can count for several "
        "birds, and a run can wrap: 4, 5, 6, 1 is four long."
    ),
    to_tr("Winning"): to_tr(
        "After four rounds, the most points wins. If you are level, add up the numbers in the "
        "corners of your birds: the higher sum wins. If that is level too, it is a draw."
    ),
    to_tr("Bonus cards, if you like"): to_tr(
        "Deal each player one in secret, before the first round. At the very end it earns the "
        "higher of its two scores, on the final dice."
    ),
    to_tr("Playing alone"): to_tr(
        "Turn up two birds each round. Take one, and give the other to a rival. Your birds score "
        "after each round, but not as you take them. At the end, the rival adds up the corners of "
        "its birds, and of one bonus card drawn blind. Beat that sum."
    ),
}


def printed_page(deck: DeckFile, pngs: Mapping[str, bytes]) -> str:
    """`pngs` are the deck's own pictures, by name. A card whose picture is not there is drawn."""
    cards, at_once = [_card(card, pngs) for card in deck.cards], _ACROSS**2
    sheets = [_sheet(cards[at : at + at_once]) for at in range(0, len(cards), at_once)]
    advice = tr(
        "Print on A4 or Letter, upright, at 100% and not fitted to the page. "
        "Each card is then 63 by 88 mm. Cut along the marks."
    )
    rules = [_text("h1", tr("How to play Bandada"))]
    rules += [_text("h2", tr(title)) + _text("p", tr(text)) for title, text in _RULES.items()]
    style = _fonts() + (ASSETS / "printed-deck.css").read_text("utf-8")
    head = (
        _element("meta", charset="utf-8"),
        _element("meta", http_equiv="content-security-policy", content=_POLICY),
        _text("title", tr_content(deck.name)),
        _element("style", style),
    )
    body = _text("p", advice, class_="advice"), *sheets, _element("div", *rules, class_="rules")
    return "<!doctype html>" + _element("html", _element("head", *head), _element("body", *body))


def _sheet(cards: Sequence[str]) -> str:
    (width, height), (left, top) = _CARD_MM, _MARGIN_MM
    right, bottom = left + _ACROSS * width, top + _ACROSS * height
    strokes = []
    for cut in range(_ACROSS + 1):
        x, y = left + cut * width, top + cut * height
        strokes.append(f"M{x},{top - 1}v-5M{x},{bottom + 1}v5M{left - 1},{y}h-5M{right + 1},{y}h5")
    path, extent = _element("path", "", d="".join(strokes)), f"0 0 {right + left} {bottom + top}"
    marks = _element("svg", path, class_="marks", viewBox=extent)
    return _element("section", marks, _element("div", *cards, class_="cards"), class_="sheet")


def _card(card: Bird | Bonus, pngs: Mapping[str, bytes]) -> str:
    name = _text("h2", tr_content(card.name))
    png = pngs.get(card.picture)
    source = _data("image/png", png) if png else _art(art_of(card))
    if isinstance(card, Bird):
        ground = f"background:{_css(tint_of(card.score.colour))}"
        picture = _element("img", src=source, alt="", class_="picture", style=ground)
        parts = [*map(_step, card.action), picture, name, _score(card.score)]
        kind, note = "card", tr_content(fact_of(card))
    else:
        first, second = map(_score, card.either)
        picture = _element("img", src=source, alt="", class_="picture")
        parts = [name, picture, first, _text("b", tr("or")), second]
        kind, note = "card bonus", tr("It scores the higher of the two, on the final dice.")
    foot = _element("footer", _text("b", str(card.corner)), _text("p", note))
    return _element("article", *parts, foot, class_=kind)


def _step(step: Step) -> str:
    suit = SUITS[step.colour]
    mark = _element("img", src=_art(f"icons/{suit.icon}", suit.ink), alt="")
    words = _text("span", wording.step_text(step))
    return _element("div", mark, words, class_="step", style=_inked(step.colour))


def _score(score: Score) -> str:
    """The rule, and some dice that show it. A colour is led by its mark, for a grey printer."""
    dice, marked = [], set[Colour | None]([None])
    for die in wording.example(score):
        if die.colour not in marked:
            marked.add(die.colour)
            mark = _art(f"icons/{SUITS[die.colour].icon}", mix(SUITS[die.colour].body, BLACK, 0.25))
            dice.append(_element("img", src=mark, alt=""))
        kind = "die" if die.counted else "die uncounted"
        dice.append(_text("span", str(die.face), class_=kind, style=_inked(die.colour)))
    return _text("p", wording.score_label(score)) + _element("div", *dice, class_="dice")


def _fonts() -> str:
    faces = []
    for weight, name in _FONTS.items():
        source = _data("font/ttf", (ASSETS / "fonts" / name).read_bytes())
        faces.append(f"@font-face{{font-family:Atkinson;font-weight:{weight};src:url({source})}}")
    return "".join(faces)


def _art(name: str, ink: Rgb | None = None) -> str:
    """Icons are drawn in white, which `ink` replaces."""
    drawing = (ASSETS / "art" / f"{name}.svg").read_text("utf-8")
    return _data("image/svg+xml", (drawing.replace("#fff", _css(ink)) if ink else drawing).encode())


def _data(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _inked(colour: Colour | None) -> str:
    return f"background:{_css(SUITS[colour].body)};color:{_css(SUITS[colour].ink)}"


def _css(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def _text(tag: str, text: str, **attributes: str) -> str:
    """Every word on the page goes through here, so that a player's text can never be markup."""
    return _element(tag, escape(text), dir="auto", **attributes)


def _element(tag: str, *inner: str, **attributes: str) -> str:
    """With nothing `inner`, it has no closing tag, as `img` has none."""
    names = (name.rstrip("_").replace("_", "-") for name in attributes)
    pairs = (f' {n}="{escape(v)}"' for n, v in zip(names, attributes.values(), strict=True))
    opening = f"<{tag}{''.join(pairs)}>"
    return f"{opening}{''.join(inner)}</{tag}>" if inner else opening
