"""What is said of a challenge, on the screen and in the message that carries its code."""

from game.challenges.catalogue import kind_of
from game.challenges.kind import Challenge, Score

_HOW = "To play, copy this message and paste it on the title screen of Birds & Bananas."


def score_text(challenge: Challenge, score: Score) -> str:
    """The score, with whatever makes it less than a fair go."""
    text = kind_of(challenge.game).describe_score(challenge.setup, score)
    return f"{text} ({caveat})" if (caveat := caveat_of(score)) else text


def caveat_of(score: Score) -> str:
    if score.seen:
        return "deal seen before, with help" if score.helped else "deal seen before"
    return "with help" if score.helped else ""


def invitation(title: str, challenge: Challenge, score: Score, code: str) -> str:
    task = kind_of(challenge.game).describe_setup(challenge.setup)
    mine = score_text(challenge, score)
    return f"{title}: {task}. My result: {mine}. Can you beat it?\n{_HOW}\n{code}"


def reply(title: str, challenge: Challenge, mine: Score, theirs: Score, code: str) -> str:
    ours, yours = score_text(challenge, mine), score_text(challenge, theirs)
    return f"{title}: I played your challenge. My result: {ours}. Yours: {yours}.\n{code}"
