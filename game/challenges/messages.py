"""What is said of a challenge, on the screen and in the message that carries its code."""

from game.challenges.catalogue import kind_of
from game.challenges.codes import Dare, write
from game.challenges.kind import Challenge, Score
from game.speech import tr


def score_text(challenge: Challenge, score: Score) -> str:
    """The score, with whatever makes it less than a fair go."""
    text = kind_of(challenge.game).describe_score(challenge.setup, score)
    return f"{text} ({caveat})" if (caveat := caveat_of(score)) else text


def caveat_of(score: Score) -> str:
    if score.seen:
        return tr("deal seen before, with help") if score.helped else tr("deal seen before")
    return tr("with help") if score.helped else ""


def invitation(title: str, dare: Dare) -> str:
    task = kind_of(dare.challenge.game).describe_setup(dare.challenge.setup)
    result = score_text(dare.challenge, dare.score)
    text = tr(
        "{game}: {task}. My result: {result}. Can you beat it?",
        game=title,
        task=task,
        result=result,
    )
    how = tr("To play, copy this message and paste it on the title screen of Birds & Bananas.")
    return "\n".join((text, how, write(dare)))


def reply(title: str, theirs: Dare, mine: Dare) -> str:
    ours, yours = (score_text(each.challenge, each.score) for each in (mine, theirs))
    text = tr(
        "{game}: I played your challenge. My result: {mine}. Yours: {yours}.",
        game=title,
        mine=ours,
        yours=yours,
    )
    return f"{text}\n{write(mine)}"
