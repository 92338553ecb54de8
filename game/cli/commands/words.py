"""`words` and `rhymes`: ask the referee, a line of output for each question."""

import re
from argparse import Namespace

from game.cli.arguments import Commands, UsageError, add_language, language_from
from game.cli.options import referee as house
from game.cli.options.stdin import questions
from game.cli.output import answer
from game.storage.text import quoted
from game.words import Referee, meaning


def register(commands: Commands) -> None:
    words = commands.add_parser("words", help="say whether words count, and why not")
    house.add_flags(words, "say whether they fit this theme")
    words.add_argument("--meaning", action="store_true", help="add the meaning as a fourth column")
    words.add_argument("words", nargs="*", metavar="WORD", help="default: a line each from stdin")
    words.set_defaults(run=_judge_words)

    rhymes = commands.add_parser("rhymes", help="say whether two words rhyme")
    rhymes.add_argument("pair", nargs="*", metavar="WORD", help="default: pairs from stdin")
    add_language(rhymes)
    rhymes.set_defaults(run=_judge_rhymes)


def _judge_words(options: Namespace) -> int:
    referee, theme_id, _ = house.judging(options)
    for typed in map(str.strip, options.words or questions(str)):
        word = referee.language.plain_spelling(typed)
        counts, reason = _verdict(referee, word, theme_id)
        extra = [meaning(word, referee.language) or ""] if options.meaning else []
        answer(typed, _yes_or_no(counts), reason, *extra)
    return 0


def _verdict(referee: Referee, word: str, theme_id: str | None) -> tuple[bool, str]:
    counts = not referee.refusal(word)
    if theme_id is None or not counts:
        return counts, referee.reason(word)
    fits = referee.fits(theme_id, word)
    return fits, f"{'in' if fits else 'not in'} the theme {referee.themes[theme_id].name}"


def _judge_rhymes(options: Namespace) -> int:
    referee = Referee(language=language_from(options))
    plain_spelling = referee.language.plain_spelling
    for a, b in [_pair(options.pair)] if options.pair else questions(_pair_on):
        answer(a, b, _yes_or_no(referee.rhyme(plain_spelling(a), plain_spelling(b))))
    return 0


def _pair_on(line: str) -> tuple[str, str]:
    """Split at a tab, comma or semicolon, or else at spaces, so that "ice cream" can be one."""
    cells = [cell for cell in re.split(r"[\t,;]", line) if cell.strip()]
    return _pair(cells[0].split() if len(cells) == 1 else cells)


def _pair(words: list[str]) -> tuple[str, str]:
    if len(words) != 2:
        raise UsageError(f"a rhyme takes two words, and {quoted(' '.join(words))} has {len(words)}")
    return words[0].strip(), words[1].strip()


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
