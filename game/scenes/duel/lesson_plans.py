"""What the lesson deals and says: one plan for grown-ups, and one for a child's hand."""

from dataclasses import dataclass, replace

from game.rules.duel import Grid, from_rows


@dataclass(frozen=True)
class Step:
    word: str
    """The step is done once this word is on the board. The last step, the call, has none."""
    title: str
    text: str
    pointer: str
    """This and the next two say how to do it with each kind of device."""
    keyboard: str
    pad: str


@dataclass(frozen=True)
class Plan:
    grid: Grid
    """The grid to build. Its first letter is at (0, 0), and is nowhere else in it."""
    cubes: tuple[str, ...]
    """Each cube lands on its first face."""
    pinned: tuple[int, ...]
    steps: tuple[Step, ...]
    farewell: str


_STEPS = (
    Step(
        "ba",
        "Twelve cubes, one crossword",
        "Use all twelve of your cubes in one grid of words, before the other player does.",
        "Drag the B to the faint B on the board, and then an A beside it.",
        "Type B, and then A. Each lands at the yellow cursor.",
        "Pick the B with LT or RT and press A. Then place an A.",
    ),
    Step(
        "banana",
        "Finish the word",
        "Make BANANA. The grey B is pinned: it moves, but keeps its letter.",
        "There is a quicker way than dragging: just click each cube.",
        "Type the rest. Backspace takes a cube back.",
        "Place the rest in the same way. B takes a cube back.",
    ),
    Step(
        "bird",
        "Every cube has six faces",
        "Make BIRD, downwards. Its letters are on the sides of your cubes.",
        "Click or drag the small letter that is lit.",
        "Just type it. Where two cubes have a letter, you would also press a cube's key.",
        "Pick the cube with the lit letter, and turn it with LB or RB.",
    ),
    Step(
        "nest",
        "Words cross",
        "Make NEST. Every run of cubes, across or down, must be a real word.",
        "To start a word across another, click one of its cubes. Drag a cube to move it.",
        "To start a word across another, press the key on one of its cubes, and type it whole.",
        "X switches between across and down. A picks a placed cube up.",
    ),
    Step(
        "",
        "Call it!",
        "Check your words first: in a race, a bad word gives the card to the other player.",
        "Click Bananas!",
        "Press {bananas} to call Bananas!",
        "Press Y to call Bananas!",
    ),
)

GROWN_UP = Plan(
    from_rows(("banana", "i.e...", "r.s...", "d.t...")),
    # Each letter that the lesson asks for is only on the cube that is meant for it.
    (
        "aoulcm", "boulgp", "holrum", "nluopy", "aulmow", "gloduc",
        "eluomf", "aoupkl", "nmulov", "tloumy", "oluicp", "slumog",
    ),
    (1,),
    _STEPS,
    "In a race you both build at once, and the first good grid takes the card. A learner can "
    "have fewer cubes, or press Child.",
)  # fmt: skip

_DOWN_FROM_FISH = {
    6: ("fun",),
    7: ("frog",),
    8: ("fun", "hat"),
    9: ("frog", "hat"),
    10: ("frog", "hand"),
    11: ("frog", "horse"),
    12: ("flower", "hand"),
}
"""For each size of hand, the words that hang from the F and the H of FISH."""


def plan_for_child(cubes: int) -> Plan:
    """Short words, and no pins. FISH lies face up, and the other letters are on the sides."""
    words = _DOWN_FROM_FISH[cubes]
    grid = from_rows(["fish"])
    for word in words:
        grid |= {("fish".index(word[0]), row): letter for row, letter in enumerate(word)}
    faces = []
    for number, ((_, row), letter) in enumerate(grid.items()):
        others = [other for other in "bocamepudyk"[number % 5 :] if other != letter][:5]
        faces.append("".join([letter, *others] if row == 0 else [*others, letter]))
    first = Step(
        "fish",
        "Make a word",
        "Let's spell FISH! The pale letters show you where it goes.",
        "Click the cube with F on it. Then click I, S and H.",
        "Type F, I, S and H.",
        "Find the F with LT or RT, and press A. Then do I, S and H.",
    )
    crossing = (
        Step(
            word,
            "Words join up",
            f"Now make {word.upper()}, going down. It shares the {word[0].upper()} of FISH.",
            "Click the yellow letter in the alphabet. A cube turns over to show it.",
            "Type the pale letters. A cube turns over to show each one.",
            "Find each pale letter with LT or RT, and press A.",
        )
        for word in words
    )
    call = replace(_STEPS[-1], title="You did it!", text="Every cube is in a word. Now shout it!")
    farewell = "Use all your cubes before the other player does, and the card is yours."
    return Plan(grid, tuple(sorted(faces)), (), (first, *crossing, call), farewell)
