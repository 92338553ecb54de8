"""`words` and `rhymes`: ask the referee, a line of output for each question."""

import re
from argparse import Namespace

from game.cli.arguments import Commands, UsageError, input_lines
from game.cli.output import printable
from game.words import Referee, plain_spelling


def register(commands: Commands) -> None:
    words = commands.add_parser("words", help="say whether words count, and why not")
    words.add_argument("--theme", metavar="ID", help="say whether they fit this theme")
    words.add_argument("words", nargs="*", metavar="WORD", help="default: a line each from stdin")
    words.set_defaults(run=_judge_words)

    rhymes = commands.add_parser("rhymes", help="say whether two words rhyme")
    rhymes.add_argument("pair", nargs="*", metavar="WORD", help="default: pairs from stdin")
    rhymes.set_defaults(run=_judge_rhymes)


def known_theme(referee: Referee, typed: str | None) -> str | None:
    """The id that a `--theme` option names, if one was given."""
    if typed is None:
        return None
    theme_id = typed.strip().lower()
    if theme_id not in referee.themes:
        raise UsageError(f"there is no theme {typed!r}: choose from {', '.join(referee.themes)}")
    return theme_id


def _judge_words(options: Namespace) -> int:
    referee = Referee()
    theme_id = known_theme(referee, options.theme)
    for typed in options.words or input_lines():
        counts, reason = _verdict(referee, plain_spelling(typed.strip()), theme_id)
        print(printable(typed.strip()), _yes_or_no(counts), reason, sep="\t")
    return 0


def _verdict(referee: Referee, word: str, theme_id: str | None) -> tuple[bool, str]:
    if refusal := referee.refusal(word):
        return False, refusal
    if theme_id is None:
        return True, "a familiar word" if referee.is_familiar(word) else "in the word list"
    fits = referee.fits(theme_id, word)
    return fits, f"{'in' if fits else 'not in'} the theme {referee.themes[theme_id].name}"


def _judge_rhymes(options: Namespace) -> int:
    pairs = [options.pair] if options.pair else [_split(line) for line in input_lines()]
    for pair in pairs:
        if len(pair) != 2:
            raise UsageError(f"a rhyme takes two words, but {' '.join(pair)[:60]!r} is not two")
    referee = Referee()
    for a, b in pairs:
        rhyme = referee.rhyme(plain_spelling(a.strip()), plain_spelling(b.strip()))
        print(printable(a.strip()), printable(b.strip()), _yes_or_no(rhyme), sep="\t")
    return 0


def _split(line: str) -> list[str]:
    return re.findall(r"[^\s,;]+", line)


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
