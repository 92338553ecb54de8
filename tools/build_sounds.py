"""Synthesise every sound in assets/sounds: `python tools/build_sounds.py`.

Times are in seconds and pitches in hertz. The same script always writes the same files.
"""

import math
import wave
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050
FULL_SCALE = 32_767
CEILING = 0.6  # leaves the mixer room for a second sound
QUIET, SOFT, CALL, FULL = -28, -22, -18, -15  # dB below full scale, in the loudest 0.1 s
C4, E4, G4, A4, C5, E5, G5, C6 = (440 * 2 ** (step / 12) for step in (-9, -5, -2, 0, 3, 7, 10, 15))

# The strength of each harmonic in a voice.
WHISTLE = (1.0, 0.05)
REED = (1.0, 0.55, 0.4, 0.2, 0.1, 0.05)
NASAL = (0.45, 0.8, 1.0, 0.7, 0.35, 0.2, 0.1)
THROAT = (0.5, 0.8, 1.0, 0.9, 0.8, 0.6, 0.5, 0.4, 0.25, 0.15, 0.1, 0.05)

Sound = list[float]


def moments(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def gain(sound: Sound, factor: float) -> Sound:
    return [sample * factor for sample in sound]


def fade(sound: Sound, rise: float, fall: float) -> Sound:
    """Ease in from silence and out to it."""

    def ease(samples: int, seconds: float) -> float:
        return math.sin(min(1, samples / (seconds * RATE)) * math.pi / 2) ** 2

    last = len(sound) - 1
    return [sample * ease(i, rise) * ease(last - i, fall) for i, sample in enumerate(sound)]


def mix(*cues: tuple[float, Sound]) -> Sound:
    """Play each sound from its own starting time."""
    mixed: Sound = []
    for start, sound in cues:
        first = round(start * RATE)
        mixed += [0.0] * (first + len(sound) - len(mixed))
        for index, sample in enumerate(sound, first):
            mixed[index] += sample
    return mixed


def series(gap: float, sounds: Iterable[Sound]) -> Sound:
    """Start a sound every `gap` seconds."""
    return mix(*((index * gap, sound) for index, sound in enumerate(sounds)))


def glide(pitches: Sequence[float], progress: float) -> float:
    """The pitch part of the way along a smooth line through `pitches`."""
    leg, part = divmod(progress * (len(pitches) - 1), 1)
    start, end = pitches[int(leg)], pitches[int(leg) + 1]
    return start + (end - start) * (1 - math.cos(math.pi * part)) / 2


def ring(pitch: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Sound:
    """Something struck. A mode is a multiple of the pitch and a strength; high ones die first."""
    sound = [
        sum(
            strength * math.sin(math.tau * pitch * ratio * t) / math.exp(6 * ratio * t / seconds)
            for ratio, strength in modes
        )
        for t in moments(seconds)
    ]
    return fade(sound, 0.001, seconds / 4)


def knock(pitch: float, seconds: float = 0.07) -> Sound:
    """A small wooden block."""
    return ring(pitch, seconds, [(1, 1), (1.58, 0.5), (2.71, 0.35), (4.2, 0.15)])


def marimba(pitch: float, seconds: float = 0.45) -> Sound:
    return ring(pitch, seconds, [(1, 1), (2, 0.1), (3.98, 0.25)])


def chord(pitches: Iterable[float], seconds: float) -> Sound:
    return gain(series(0.012, (marimba(pitch, seconds) for pitch in pitches)), 0.6)


def swish(seconds: float, *pitches: float, width: float = 0.7) -> Sound:
    """Noise through a band-pass filter that glides through `pitches`: paper, felt or breath."""
    chance = Random(f"{seconds} {pitches}")
    low = band = 0.0
    sound = []
    for t in moments(seconds):
        step = 2 * math.sin(math.pi * glide(pitches, t / seconds) / RATE)
        low += step * band
        band += step * (2 * chance.random() - 1 - low - width * band)
        sound.append(band)
    sound = [before + after for before, after in pairwise(sound)]  # takes the edge off the hiss
    return fade(gain(sound, 1 / max(map(abs, sound))), seconds * 0.35, seconds * 0.6)


def sing(seconds: float, *pitches: float, voice: Sequence[float] = WHISTLE) -> Sound:
    """One breath that glides through `pitches`."""
    phases = accumulate(math.tau * glide(pitches, t / seconds) / RATE for t in moments(seconds))
    sound = [
        sum(strength * math.sin(harmonic * phase) for harmonic, strength in enumerate(voice, 1))
        for phase in phases
    ]
    return fade(gain(sound, 1 / math.hypot(*voice)), seconds * 0.2, seconds * 0.45)


def rasp(sound: Sound, beats: float, depth: float = 0.6) -> Sound:
    """Make a sound flutter `beats` times a second."""
    return [
        sample * (1 - depth * math.sin(math.pi * beats * index / RATE) ** 2)
        for index, sample in enumerate(sound)
    ]


def outdoors(sound: Sound) -> Sound:
    """Add the faint echoes of a wood."""
    echoes = [(0, 1), (0.043, 0.14), (0.079, 0.09), (0.131, 0.05)]
    return mix(*((delay, gain(sound, strength)) for delay, strength in echoes))


def click() -> Sound:
    return knock(1050, 0.04)


def pick() -> Sound:
    return mix((0, gain(knock(700, 0.04), 0.6)), (0.005, sing(0.05, 620, 900)))


def place() -> Sound:
    return mix((0, knock(430, 0.09)), (0, gain(knock(215, 0.1), 0.5)))


def turn() -> Sound:
    return series(0.045, [gain(knock(640, 0.05), 0.6), knock(820, 0.06)])


def take_back() -> Sound:
    return mix((0, gain(sing(0.09, 680, 420), 0.5)), (0.065, knock(360)))


def roll() -> Sound:
    """Four dice, each bouncing lower and sooner until it settles."""
    dice = [(0, 620, 0.15), (0.035, 840, 0.17), (0.08, 510, 0.13), (0.115, 730, 0.16)]
    return mix(
        *(
            (start + flight * (1 - 0.74**n) / 0.26, gain(knock(pitch + n % 3 * 55, 0.05), 0.72**n))
            for start, pitch, flight in dice
            for n in range(7)
        )
    )


def shuffle() -> Sound:
    """A riffle, then the deck is squared."""
    riffle = series(0.026, (swish(0.02, 1300 + 40 * n, 1900) for n in range(17)))
    squared = mix((0, swish(0.14, 1700, 900)), (0.11, gain(knock(260), 0.6)))
    return mix((0, fade(riffle, 0.12, 0.1)), (0.45, gain(squared, 0.7)))


def card() -> Sound:
    return mix((0, swish(0.15, 900, 1900)), (0.11, gain(knock(280, 0.05), 0.35)))


def flip() -> Sound:
    return mix((0, swish(0.09, 700, 2200)), (0.085, gain(knock(520, 0.06), 0.9)))


def score() -> Sound:
    return series(0.06, [gain(marimba(G5, 0.2), 0.7), marimba(C6, 0.32)])


def tick() -> Sound:
    return mix((0, marimba(G4, 0.2)), (0, gain(knock(G5, 0.04), 0.4)))


def go() -> Sound:
    return chord([C5, G5, C6], 0.65)


def refuse() -> Sound:
    return series(0.1, [knock(262, 0.13), knock(220, 0.17)])


def bananas() -> Sound:
    """Three syllables with the stress in the middle: ba-NA-nas!"""
    run_up = series(0.055, (gain(marimba(pitch, 0.25), 0.55) for pitch in (C4, E4, G4)))
    shout = mix((0, marimba(C5)), (0.12, chord([E5, G5], 0.5)), (0.34, chord([C5, G5, C6], 0.9)))
    return mix((0, run_up), (0.165, shout))


def rotten() -> Sound:
    droop = rasp(sing(0.48, 277, 262, 196, voice=REED), 11, 0.45)
    return mix((0, sing(0.18, 330, 311, voice=REED)), (0.19, droop))


def win() -> Sound:
    climb = series(0.11, map(marimba, (G4, C5, E5)))
    turn_round = mix((0, chord([C4, E5, G5], 0.6)), (0.24, marimba(E5)), (0.36, marimba(G5)))
    held = series(0.075, (gain(chord([E5, G5, C6], 0.5), 0.5 * 0.8**n) for n in range(8)))
    return mix((0, climb), (0.33, turn_round), (0.88, chord([C4, G4, C5], 1.4)), (0.88, held))


def lose() -> Sound:
    """It falls, but comes to rest on a major chord."""
    return series(0.22, [marimba(C5), marimba(A4), marimba(G4), chord([C4, E4], 1.0)])


def bird_cardinal() -> Sound:
    """Two long slurs down and three quick ones up: cheer, cheer, what-what-what."""
    cheers = series(0.27, [sing(0.22, 3300, 2100, 1600)] * 2)
    return mix((0, cheers), (0.56, series(0.11, [sing(0.08, 1400, 2700)] * 3)))


def bird_flamingo() -> Sound:
    """A goose's honk: ka-hank, ka-hank."""
    ka, hank = sing(0.07, 300, 350, voice=NASAL), sing(0.17, 370, 450, 400, voice=NASAL)
    return series(0.33, [rasp(series(0.08, [gain(ka, 0.7), hank]), 70, 0.35)] * 2)


def bird_macaw() -> Sound:
    """A harsh raaah."""
    cries = [sing(0.2, 480, 640, 560, voice=NASAL), sing(0.42, 500, 690, 640, 470, voice=NASAL)]
    return rasp(rasp(series(0.25, cries), 83, 0.75), 131, 0.4)


def bird_blue_jay() -> Sound:
    """A falling jeer, twice."""
    jeer = sing(0.26, 1000, 1250, 1130, 920, voice=(0.5, 1, 0.5, 0.15))
    return series(0.33, [rasp(jeer, 140, 0.55)] * 2)


def bird_kingfisher() -> Sound:
    """Thin, piping notes."""
    pips = series(0.1, (sing(0.07, pitch, pitch + 500, pitch + 300) for pitch in (2900, 3000)))
    return mix((0, pips), (0.22, sing(0.2, 3100, 3650, 3550, 3300)), (0.47, gain(pips, 0.7)))


def bird_peacock() -> Sound:
    """A cat-like may-AWE."""
    awe = sing(0.52, 700, 980, 950, 860, 640, voice=REED)
    return series(0.19, [gain(sing(0.2, 560, 720, 700, voice=REED), 0.7), rasp(awe, 28, 0.2)])


def bird_hummingbird() -> Sound:
    """Wings at fifty beats a second, and tiny chips."""
    wings = rasp(sing(0.7, 190, 225, 200, voice=REED), 50, 0.9)
    chips = series(0.075, [gain(sing(0.03, 4300, 3300), 0.6)] * 4)
    return mix((0, wings), (0.26, chips))


def bird_quetzal() -> Sound:
    """Mellow slurs in pairs: kyow, kyoo."""
    pair = series(0.22, [sing(0.19, 1000, 1350, 1050), sing(0.22, 950, 1130, 820)])
    return series(0.5, [pair, gain(pair, 0.75)])


def bird_parakeet() -> Sound:
    """A busy warble."""
    chirps = [(2100, 3000, 2400), (2800, 1900), (2000, 3200, 2200, 2900), (3100, 2300, 2700)]
    return rasp(series(0.1, (sing(0.08, *chirps[n]) for n in (0, 1, 0, 2, 3, 2))), 95, 0.45)


def bird_toucan() -> Sound:
    """A frog-like croak, three times."""
    return series(0.25, [rasp(sing(0.18, 430, 540, 510, voice=NASAL), 42, 1)] * 3)


def bird_owl() -> Sound:
    """A barn owl does not hoot: this is its rising screech, mostly breath."""
    breath = swish(0.75, 1300, 1750, 1950, width=0.15)
    return rasp(mix((0, breath), (0, gain(sing(0.75, 1300, 1750, 1950), 0.2))), 60, 0.35)


def bird_puffin() -> Sound:
    """A low growl like a far-off chainsaw."""
    growls = [sing(0.26, 115, 160, voice=THROAT), sing(0.55, 150, 175, 150, 110, voice=THROAT)]
    return rasp(series(0.27, growls), 26, 0.5)


def bird_generic() -> Sound:
    return series(0.13, [sing(0.09, 1900, 2700)] * 2 + [sing(0.2, 2200, 3000, 2000)])


BIRDS = (
    *(bird_cardinal, bird_flamingo, bird_macaw, bird_blue_jay, bird_kingfisher, bird_peacock),
    *(bird_hummingbird, bird_quetzal, bird_parakeet, bird_toucan, bird_owl, bird_puffin),
    bird_generic,
)
LEVELS = {
    **dict.fromkeys((click, pick, place, turn, take_back, card, flip), QUIET),
    **dict.fromkeys((roll, shuffle, score, tick, refuse), SOFT),
    **dict.fromkeys((*BIRDS, rotten, lose), CALL),
    **dict.fromkeys((go, bananas, win), FULL),
}
RECIPES = {recipe.__name__.replace("_", "-"): recipe for recipe in LEVELS}


def loudness(sound: Sound) -> float:
    """The RMS of the loudest 0.1 s, with treble counted up as the ear counts it."""
    window = RATE // 10
    padded = [0.0, *sound, *[0.0] * window]
    energy = list(accumulate((b + 1.5 * (b - a)) ** 2 for a, b in pairwise(padded)))
    return math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


def render(name: str) -> list[int]:
    """The finished 16-bit samples of one sound."""
    recipe = RECIPES[name]
    sound = outdoors(recipe()) if recipe in BIRDS else recipe()
    offset = sum(sound) / len(sound)
    sound = fade([sample - offset for sample in sound], 0.0005, 0.01)
    factor = min(10 ** (LEVELS[recipe] / 20) / loudness(sound), CEILING / max(map(abs, sound)))
    return [round(sample * factor * FULL_SCALE) for sample in sound]


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in RECIPES:
        samples = render(name)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", "not compressed"))
            file.writeframes(array("h", samples))
    print(f"Wrote {len(RECIPES)} sounds to {FOLDER}")


if __name__ == "__main__":
    main()
