"""Synthesise the sound effects in assets/sounds/, the same on every run."""

import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

SOUNDS = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44_100

Sound = list[float]


def times(seconds: float) -> list[float]:
    return [n / RATE for n in range(round(seconds * RATE))]


def pitch(note: str) -> float:
    """The frequency of a note such as "A4" or "Eb5"."""
    semitone = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"].index(note[:-1])
    return 440 * math.pow(2, int(note[-1]) - 4 + (semitone - 9) / 12)


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Sounds played together, each given as (start in seconds, gain, sound)."""
    mixed = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for n, sample in enumerate(sound, round(start * RATE)):
            mixed[n] += gain * sample
    return mixed


def shaped(sound: Sound, attack: float, release: float, decay: float = 0) -> Sound:
    """Eased in and out over so many seconds, and dying away at `decay` per second."""

    def ease(progress: float) -> float:
        return math.sin(min(progress, 1) * math.pi / 2) ** 2

    end = (len(sound) - 1) / RATE
    return [
        sample * ease(t / attack) * ease((end - t) / release) * math.exp(-decay * t)
        for t, sample in zip(times(len(sound) / RATE), sound, strict=True)
    ]


def muffled(sound: Sound, cutoff: float) -> Sound:
    """Without the highs: falling by 18 dB an octave above the cutoff."""
    share = 1 - math.exp(-math.tau * cutoff / RATE)
    for _ in range(3):
        level = 0.0
        sound = [level := level + share * (sample - level) for sample in sound]
    return sound


def normalised(sound: Sound) -> Sound:
    peak = max(map(abs, sound))
    return [sample / peak for sample in sound]


def in_a_room(sound: Sound) -> Sound:
    """With a few soft echoes, too close together to be told apart."""
    echo = muffled(sound, 2500)
    delays = (0.023, 0.041, 0.067, 0.089, 0.127, 0.163)
    return mix((0, 1, sound), *((delay, 0.22 - delay, echo) for delay in delays))


def rustle(seconds: float, low: float, high: float, seed: int = 0) -> Sound:
    """Noise between two frequencies."""
    rng = random.Random(seed)
    noise = muffled([rng.random() - 0.5 for _ in times(seconds)], high)
    return normalised(mix((0, 1, noise), (0, -1, muffled(noise, low))))


def tone(seconds: float, frequency: Callable[[float], float], harmonics: Sequence[float]) -> Sound:
    """A note with these strengths of harmonics, whose frequency may change with time."""
    sound, phase = [], 0.0
    for t in times(seconds):
        sound.append(sum(gain * math.sin(n * phase) for n, gain in enumerate(harmonics, 1)))
        phase += math.tau * frequency(t) / RATE
    return sound


def ring(frequency: float, seconds: float) -> Sound:
    """A pure tone, struck."""
    return shaped(tone(seconds, lambda _: frequency, [1]), 0.003, seconds / 3, 4.5 / seconds)


def marimba(note: str, seconds: float) -> Sound:
    return mix((0, 1, ring(pitch(note), seconds)), (0, 0.2, ring(4 * pitch(note), seconds / 5)))


def bell(note: str, seconds: float) -> Sound:
    return mix(*((0, n**-2.5, ring(n * pitch(note), seconds / n)) for n in (1, 2, 3)))


def horn(note: str, seconds: float) -> Sound:
    """Lipped up to pitch; the brightness arrives after the note and leaves before it."""
    aim = pitch(note)

    def frequency(t: float) -> float:
        return aim * (1 - 0.025 * math.exp(-50 * t) + 0.004 * t * math.sin(math.tau * 5.5 * t))

    body = shaped(tone(seconds, frequency, [0.6, 0.3]), 0.02, seconds * 0.4, 0.6)
    brass = tone(seconds, frequency, [0, 0.15, 0.3, 0.18, 0.1, 0.05, 0.02])
    return mix((0, 1, body), (0, 1, shaped(brass, 0.05, seconds * 0.6, 1.2)))


def drum(frequency: float, seconds: float) -> Sound:
    """A skin that slackens after the blow, with overtones that small speakers can play."""
    skin = tone(seconds, lambda t: frequency * (1 + 0.6 * math.exp(-40 * t)), [1, 0.4, 0.2])
    stick = shaped(rustle(0.06, 200, 1500), 0.002, 0.03, 50)
    return mix((0, 0.7, shaped(skin, 0.003, seconds / 3, 5 / seconds)), (0, 0.4, stick))


def flick(seed: int) -> Sound:
    """The edge of one card."""
    return shaped(rustle(0.035, 700, 3200, seed), 0.002, 0.015, 110)


def flip() -> Sound:
    return mix((0, 0.5, shaped(rustle(0.08, 600, 2600), 0.05, 0.03)), (0.06, 1, flick(1)))


def lay() -> Sound:
    pat = shaped(rustle(0.1, 200, 1500), 0.004, 0.04, 40)
    return mix((0, 1, pat), (0, 0.4, ring(170, 0.05)))


def collect() -> Sound:
    sweep = shaped(rustle(0.22, 400, 2000), 0.09, 0.13)
    return mix((0, 1, sweep), (0.15, 0.4, lay()))


def sweep() -> Sound:
    """The last battle's cards slide away as the next ones turn."""
    return mix((0, 0.7, collect()), (0.14, 1, flip()))


def deal() -> Sound:
    """A riffle that gathers speed, then the pack pushed square and tapped."""
    rng = random.Random(52)
    riffle = [
        (0.85 * (n / 34) ** 0.8 + 0.006 * rng.random(), 0.5 + 0.5 * rng.random(), flick(n))
        for n in range(34)
    ]
    return mix((0, 1, shaped(mix(*riffle), 0.15, 0.1)), (0.82, 0.35, collect()), (1.1, 0.7, lay()))


def war() -> Sound:
    drums = [(0, 0.7, drum(131, 0.2)), (0.1, 0.6, drum(131, 0.2)), (0.2, 1, drum(98, 0.45))]
    call = [(0.2, 0.55, horn("G3", 0.15)), (0.35, 0.65, horn("D4", 0.45))]
    return in_a_room(mix(*drums, *call, (0.35, 0.35, horn("G3", 0.45))))


def steal() -> Sound:
    """Up by semitones on tiptoe, and away."""
    steps = [(0, "E4"), (0.11, "G4"), (0.18, "Ab4"), (0.25, "A4"), (0.4, "Eb5"), (0.47, "E5")]
    return in_a_room(mix(*((start, 1, marimba(note, 0.16)) for start, note in steps)))


def capture() -> Sound:
    """A latch lifts and drops."""
    lift = mix((0, 0.6, flick(2)), (0, 0.5, ring(1250, 0.03)), (0, 0.2, ring(2100, 0.02)))
    drop = mix((0, 0.6, flick(3)), (0, 0.6, ring(820, 0.07)), (0, 0.7, ring(290, 0.11)))
    return mix((0, 0.7, lift), (0.075, 1, drop))


def out() -> Sound:
    phrase = [("G4", 0.45), ("E4", 0.45), ("D4", 0.45), ("C4", 0.7)]
    return in_a_room(mix(*((0.16 * n, 1 - n / 10, bell(*note)) for n, note in enumerate(phrase))))


def right() -> Sound:
    return in_a_room(mix((0, 0.8, bell("G5", 0.25)), (0.08, 1, bell("C6", 0.4))))


def wrong() -> Sound:
    """A hum that rises like a question."""
    hum = tone(0.32, lambda t: 262 + 88 / (1 + math.exp(35 * (0.19 - t))), [1, 0.35, 0.1])
    return shaped(hum, 0.05, 0.1)


def victory() -> Sound:
    call = [(0, "G3", 0.14), (0.14, "C4", 0.14), (0.28, "E4", 0.14), (0.42, "G4", 0.28)]
    horns = [(start, 0.9, horn(note, seconds)) for start, note, seconds in call]
    horns += [(0.72, 0.8, horn("E4", 0.13)), (0.86, 0.7, horn("C5", 1.1))]
    chord = [(0.86, 0.35, horn(note, 1.1)) for note in ("C3", "G3", "E4", "G4")]
    bells = [(0.95 + n / 10, 0.2, bell(note, 0.7)) for n, note in enumerate(("G5", "C6", "E6"))]
    drums = [(0.42, 0.5, drum(98, 0.3)), (0.86, 0.7, drum(131, 0.5))]
    return in_a_room(mix(*horns, *chord, *bells, *drums))


def defeat() -> Sound:
    """Soft and unhurried, and it ends on a step up, like a question: again?"""
    phrase = [(0, "E4"), (0.3, "C4"), (0.6, "A3"), (1.05, "C4"), (1.25, "D4")]
    return in_a_room(mix(*((start, 1, marimba(note, 0.6)) for start, note in phrase)))


def nudge() -> Sound:
    """Two light taps."""
    return mix((0, 0.8, marimba("C5", 0.1)), (0.13, 1, marimba("E5", 0.14)))


# Peak levels in decibels below full scale: the more often a sound is heard, the quieter it is.
PEAKS = {
    flip: -20,
    lay: -20,
    collect: -22,
    sweep: -20,
    nudge: -21,
    defeat: -13,
    deal: -15,
    capture: -15,
    right: -17,
    wrong: -21,
    steal: -14,
    out: -13,
    war: -8,
    victory: -5,
}


def main() -> None:
    for effect, peak in PEAKS.items():
        gain = 32_767 * 10 ** (peak / 20)
        samples = [round(gain * sample) for sample in normalised(shaped(effect(), 0.001, 0.005))]
        with wave.open(str(SOUNDS / f"{effect.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    main()
