"""Synthesise the sound effects in assets/sounds/, the same on every run. Needs ffmpeg.

Each effect is a function that yields its takes: versions that the game picks among, for variety.
All are in C major, so that they can overlap. Each starts with no lead-in, because the game plays it
at the moment that the thing is seen to happen. A `colour` is a noise's centre frequency.
"""

import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import synth
from synth import (
    RATE,
    Sound,
    bell,
    block,
    card,
    chime,
    chord,
    cymbal,
    faded,
    horn,
    hum,
    in_a_room,
    levelled,
    marimba,
    mix,
    pluck,
    run,
    snare,
    swish,
    xylophone,
)

from war_game.assets import asset

SOUNDS = asset("sounds")

Takes = Iterator[Sound]


def flip() -> Takes:
    """A card being flipped: a corner flicks off the pile, and the card turns in the air."""
    for colour, seconds in (1100, 0.16), (1400, 0.14), (1750, 0.15), (2100, 0.13):
        yield mix((0, 0.9, card(0.025, colour)), (0, 1, swish(seconds, colour * 0.6, colour * 1.5)))


def lay() -> Takes:
    """A card being laid: paper on felt, with the knock of the table under it."""
    for colour, table in (900, "A3"), (1150, "C4"), (1450, "G3"), (1800, "D4"):
        yield mix((0, 1, card(0.11, colour)), (0, 0.4, block(table, 0.07)))


def sweep() -> Takes:
    for colour, seconds in (1100, 0.27), (1500, 0.25), (2000, 0.22):
        yield mix((0, 1, swish(seconds, colour, colour * 0.4)), (0.06, 0.3, card(0.03, colour)))


def deal() -> Takes:
    """A card being dealt: it is flicked off the pack, skims, and lands."""
    for colour in 1300, 1600, 2000, 2400:
        skim = swish(0.06, colour * 1.4, colour)
        yield mix((0, 1, card(0.03, colour)), (0, 0.3, skim), (0.04, 0.35, card(0.03, colour / 2)))


def win() -> Takes:
    figures = ("C5 E5 G5", 0.06), ("E5 G5 C6", 0.055), ("G4 C5 E5", 0.065), ("D5 G5", 0.085)
    for n, (notes, step) in enumerate(figures):
        figure = run(xylophone, notes, step, 0.27)
        yield mix((0, 1, card(0.09, 1400 + 200 * n)), (0.035, 0.45, figure))


def lose() -> Takes:
    for n, notes in enumerate(("G4 E4", "E4 C4", "A4 G4", "G4 D4")):
        figure = run(marimba, notes, 0.12, 0.28)
        yield mix((0, 1, card(0.1, 650 + 90 * n)), (0.035, 0.5, figure))


def streak() -> Takes:
    yield run(chime, "C6 E6 G6 C7", 0.055, 0.22)
    yield run(chime, "D6 G6 A6 D7 E7", 0.045, 0.2)


def call_to_arms(drum: str, call: str, harmony: str, seconds: float, crash: float) -> Sound:
    """A blow on the drum, a quick horn call, and a held chord."""
    held = 0.11 * len(call.split())
    horns = mix(
        (0, 1, run(horn, call, 0.11, 0.11)), (held, 1, chord(horn, harmony, seconds - held))
    )
    drums = mix((0, 1, synth.drum(drum, 0.35)), (held, 0.5, synth.drum(drum, 0.45)))
    return in_a_room(mix((0, 1, drums), (0, 0.6, horns), (0, crash, cymbal(seconds))))


def war1() -> Takes:
    yield call_to_arms("C3", "G3 G3", "C4 G3", 0.75, crash=0.1)


def war2() -> Takes:
    yield call_to_arms("C3", "C4 C4 E4", "G4 E4 C4", 0.95, crash=0.25)


def war3() -> Takes:
    yield call_to_arms("G3", "E4 G4 E4 G4", "C5 G4 E4 C4 C3", 1.25, crash=0.4)


def drum() -> Takes:
    for note in "C3", "E3", "G3":
        yield in_a_room(synth.drum(note, 0.35))


def roll() -> Takes:
    """Pieces of a drum roll. Started 0.2 s apart, they cross-fade with their strokes in time."""
    for colour in 1700, 1950, 2200:
        strokes = mix(*((n * 0.04, 1 - n % 2 / 8, snare(colour + 20 * n)) for n in range(10)))
        yield faded(strokes[round(0.08 * RATE) : round(0.38 * RATE)], 0.1, 0.1)


def war_won() -> Takes:
    blow = mix((0, 1, card(0.1, 1500)), (0, 1, synth.drum("C3", 0.4)), (0, 0.6, cymbal(1.05)))
    call, held = run(horn, "G4 C5 D5", 0.09, 0.1), chord(horn, "E5 C5 G4 C4", 0.75)
    yield in_a_room(mix((0, 1, blow), (0.03, 0.55, call), (0.3, 0.6, held)))


def war_lost() -> Takes:
    """A war lost: a blow on the drum, and a trombone running out of air."""
    blow = mix((0, 1, card(0.1, 700)), (0, 0.8, synth.drum("G2", 0.35)))
    sighs = [(0.1, 0.55, hum("F4 E4", 0.22, 900)), (0.33, 0.55, hum("E4 D4", 0.22, 900))]
    yield in_a_room(mix((0, 1, blow), *sighs, (0.56, 0.55, hum("D4 C4 C4 C4 G3", 0.5, 900))))


def haul() -> Takes:
    glitter = run(chime, "G6 C7 A6 E7 G6 D7 C7", 0.05, 0.35)
    strike = chord(chime, "C5 G5 E6", 0.7)
    yield in_a_room(mix((0, 1, strike), (0.06, 0.3, glitter), (0, 0.12, cymbal(0.6))))


def loss() -> Takes:
    """One of the best cards lost in a war: a hummed "uh-oh"."""
    uh = mix((0, 1, hum("G4 A4", 0.13, 700)), (0, 0.7, block("A4", 0.08)))
    yield in_a_room(mix((0, 1, uh), (0.2, 0.9, hum("F4 E4 E4 D4", 0.36, 500))))


def last_card() -> Takes:
    """A player down to their last card: two heartbeats, under a thin tone that trembles."""
    beat = mix((0, 1, marimba("C4", 0.15)), (0.14, 0.7, marimba("A3", 0.18)))
    tone = faded(chord(hum, "A5 B5", 0.9), 0.3, 0.2)
    yield mix((0, 1, beat), (0.45, 0.9, beat), (0, 0.5, block("E4", 0.05)), (0, 0.14, tone))


def saved() -> Takes:
    rise, rest = run(xylophone, "C5 E5 G5 A5", 0.06, 0.2), chord(chime, "C6 E6 G5", 0.5)
    yield in_a_room(mix((0, 0.7, pluck("C4", 0.3)), (0, 0.7, rise), (0.25, 0.8, rest)))


def steal() -> Takes:
    """An underdog's steal: a pounce, a run on tiptoe, and a snatch."""
    tiptoe = run(pluck, "C4 D4 E4 F4 G4", 0.085, 0.17)
    snatch = mix((0, 0.6, swish(0.1, 900, 3000)), (0.08, 0.8, chord(xylophone, "E5 A5", 0.22)))
    pounce = mix((0, 1, pluck("A3", 0.25)), (0, 0.6, block("A4", 0.08)))
    yield in_a_room(mix((0, 1, pounce), (0.14, 0.75, tiptoe), (0.55, 1, snatch)))


def knock_out() -> Takes:
    """A knock-out: two rings of a bell, and a tumble down the stairs."""
    bells = mix((0, 1, bell("G5", 0.5)), (0.16, 0.65, bell("G5", 0.8)))
    tumble = run(block, "E5 C5 D5 A4 G4 E4", 0.07, 0.2)
    yield in_a_room(mix((0, 1, bells), (0.4, 1.1, tumble), (0.84, 1, synth.drum("C3", 0.3))))


def out() -> Takes:
    yield in_a_room(faded(run(chime, "G5 E5 D5 C5", 0.15, 0.55), 0.001, 0.9))


def last_call() -> Takes:
    yield in_a_room(mix((0, 1, bell("G4", 0.8)), (0.38, 0.8, bell("C4", 0.95))))


def tick() -> Takes:
    """The clock, in its last seconds."""
    for note in "B5", "F5":
        yield mix((0, 1, block(note, 0.07)), (0, 0.4, card(0.012, 3000)))


def capture() -> Takes:
    """A prisoner being taken: a latch drops, and rattles home."""
    latch = mix((0, 0.7, card(0.02, 2200)), (0, 0.5, bell("E6", 0.09)), (0, 1, block("E4", 0.12)))
    yield mix((0, 1, latch), (0.075, 0.6, block("A5", 0.05)), (0.11, 0.6, block("C5", 0.1)))


def right() -> Takes:
    for notes in "G5 C6", "C5 G5 E6":
        yield in_a_room(run(chime, notes, 0.075, 0.35))


def wrong() -> Takes:
    """A wrong answer in a quiz: a hum that rises like a question."""
    yield hum("D4 C4 C4 E4 G4", 0.36)


def nudge() -> Takes:
    yield mix((0, 1, marimba("C5", 0.12)), (0.13, 0.9, marimba("E5", 0.16)))


def victory() -> Takes:
    chords = (0, "C5 G4 E4", 0.3), (0.62, "C5 A4 F4", 0.22), (0.84, "D5 B4 G4", 0.22)
    horns = mix(
        *((start, 1, chord(horn, notes, seconds)) for start, notes, seconds in chords),
        (0.3, 0.9, run(horn, "C4 E4 G4", 0.107, 0.11)),
        (1.06, 1.1, chord(horn, "E5 C5 G4 C4 C3", 1.1)),
    )
    crash = mix((0, 1, synth.drum("C3", 0.45)), (0, 0.45, cymbal(1)))
    bells = run(chime, "G5 C6 E6 G6 C7", 0.09, 0.55)
    yield in_a_room(mix((0, 0.6, horns), (0, 1, crash), (1.06, 0.6, crash), (1.2, 0.2, bells)))


def defeat() -> Takes:
    """A game lost: a soft, unhurried tune that ends on a rising note, as if to ask "again?"."""
    fall, rise = run(marimba, "G4 E4 C4", 0.27, 0.6), run(marimba, "C4 D4", 0.2, 0.6)
    yield in_a_room(mix((0, 0.4, marimba("C4", 0.6)), (0, 1, fall), (0.95, 0.85, rise)))


def button() -> Takes:
    for note in "G5", "E5", "A5":
        yield block(note, 0.05)


# The effects, grouped by their level: the loudness of their loudest 400 ms in LUFS, and their peak
# in dBFS before encoding, which can add a little. The peaks leave room for the narrator, and are
# lowest for the sounds that often overlap.
LEVELS: dict[tuple[float, float], list[Callable[[], Takes]]] = {
    (-36, -18): [button],
    (-30, -15): [deal],
    (-28, -22): [streak],
    (-26, -19): [flip, sweep],
    (-26, -15): [lay, nudge, wrong, tick],
    (-24, -15): [roll, capture],
    (-21, -12.5): [drum],
    (-20, -11): [right, out, last_card],
    (-18, -11.5): [haul, loss, saved, last_call, defeat],
    (-17, -11.5): [win, lose],
    (-16, -9): [war1, war_lost, steal, knock_out],
    (-15, -8.8): [war2, war_won],
    (-14, -8.5): [war3, victory],
}


def write(path: Path, sound: Sound) -> None:
    source = f"-f f64le -ar {RATE} -ac 1 -i -"
    # Without -bitexact, each run gets a new serial number.
    vorbis = "-c:a libvorbis -q:a 5 -bitexact"
    command = ["ffmpeg", "-v", "error", "-y", *source.split(), *vorbis.split(), str(path)]
    subprocess.run(command, input=sound.astype("<f8").tobytes(), check=True)


def main() -> None:
    for (lufs, peak), effects in LEVELS.items():
        for effect in effects:
            for take, sound in enumerate(effect(), 1):
                write(SOUNDS / f"{effect.__name__}-{take}.ogg", levelled(sound, lufs, peak))


if __name__ == "__main__":
    main()
