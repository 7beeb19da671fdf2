"""The instruments that the sound effects are played on, and the means to mix and level them."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

RATE = 44_100

Sound = NDArray[np.float64]
Instrument = Callable[[str, float], Sound]  # plays a note for so many seconds


def times(seconds: float) -> Sound:
    """The time of each sample, in seconds, in a sound of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: str) -> float:
    """The frequency of a note of C major, such as "A4"."""
    return 440 * 2 ** (int(note[1]) - 4 + ("C D EF G A B".index(note[0]) - 9) / 12)


def phase(frequency: Sound) -> Sound:
    """The phase at each sample, in radians, of a tone whose frequency varies."""
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Sounds played together, each given as (start in seconds, gain, sound)."""
    placed = [np.pad(gain * sound, (round(start * RATE), 0)) for start, gain, sound in parts]
    mixed = np.zeros(max(map(len, placed)))
    for sound in placed:
        mixed[: len(sound)] += sound
    return mixed


def run(instrument: Instrument, notes: str, step: float, seconds: float) -> Sound:
    """The notes played one after another, starting `step` seconds apart and lasting `seconds`."""
    played = (instrument(note, seconds) for note in notes.split())
    return mix(*((n * step, 1, sound) for n, sound in enumerate(played)))


def chord(instrument: Instrument, notes: str, seconds: float) -> Sound:
    """The notes played almost together, and about as loud in all as one note."""
    return run(instrument, notes, 0.004, seconds) / np.float64(len(notes.split()) ** 0.5)


def faded(sound: Sound, attack: float, release: float) -> Sound:
    """The sound, faded in over `attack` seconds and out over `release`.

    Two such fades cross at constant power.
    """
    t = times(len(sound) / RATE)
    ramps = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    ease: Sound = np.sin(ramps * np.pi / 2)
    return sound * ease


def struck(sound: Sound) -> Sound:
    """The sound, shaped to start at once and die away over its whole length."""
    decay = np.exp(np.linspace(0, -4, len(sound)))
    return faded(sound * decay, 0.001, len(sound) / RATE / 3)


def noise(seconds: float, low: float, high: float) -> Sound:
    """Noise between two frequencies; the same arguments give the same noise."""
    size = round(seconds * RATE)
    white = np.random.default_rng([size, round(low), round(high)]).standard_normal(size)
    bandpass = signal.butter(2, (low, high), "band", fs=RATE, output="sos")
    band = signal.hilbert(signal.sosfilt(bandpass, white))
    # Evening out the noise's envelope gives lower peaks for the same loudness.
    even: Sound = band.real / np.hypot(np.abs(band), band.std() / 2)
    return even * (0.5 / float(even.std()))


def ring(note: str, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Sound:
    """The ring of a struck object. Each mode is (frequency ratio, gain, share of the length)."""
    turn = 2 * np.pi * pitch(note)
    return mix(
        *(
            (0, gain, struck(np.sin(turn * ratio * times(seconds * life))))
            for ratio, gain, life in modes
        )
    )


def marimba(note: str, seconds: float) -> Sound:
    return ring(note, seconds, [(1, 1, 1), (2, 0.12, 0.6), (4, 0.25, 0.25), (9.2, 0.05, 0.08)])


def xylophone(note: str, seconds: float) -> Sound:
    return ring(note, seconds, [(1, 1, 1), (3, 0.35, 0.4), (6.1, 0.12, 0.15)])


def block(note: str, seconds: float) -> Sound:
    return ring(note, seconds, [(1, 1, 1), (1.58, 0.45, 0.6), (2.7, 0.25, 0.35)])


def pluck(note: str, seconds: float) -> Sound:
    return ring(note, seconds, [(n, n**-1.1, n**-0.6) for n in range(1, 11)])


def chime(note: str, seconds: float) -> Sound:
    return ring(note, seconds, [(1, 1, 1), (2, 0.25, 0.7), (3, 0.12, 0.45), (5.4, 0.06, 0.2)])


def bell(note: str, seconds: float) -> Sound:
    """A bell, whose modes come in close pairs that beat against each other."""
    modes = [(1, 1, 1), (2, 0.6, 0.8), (2.52, 0.4, 0.6), (4.02, 0.3, 0.4), (5.4, 0.2, 0.25)]
    twins = [(ratio * 1.006, gain / 3, life) for ratio, gain, life in modes]
    return ring(note, seconds, modes + twins)


def card(seconds: float, colour: float) -> Sound:
    """The slap of paper, centred on the frequency `colour`."""
    snap = struck(noise(seconds / 3, colour * 1.5, colour * 5))
    return mix((0, 1, struck(noise(seconds, colour / 3, colour * 1.5))), (0, 0.6, snap))


def swish(seconds: float, start: float, end: float) -> Sound:
    """The sound of air, or of paper on felt: noise that slides from one frequency to another."""
    first, last = (noise(seconds, colour * 0.6, colour * 1.7) for colour in (start, end))
    slide = np.linspace(0, 1, len(first))
    return faded(first * (1 - slide) + last * slide, seconds * 0.3, seconds * 0.7)


def drum(note: str, seconds: float) -> Sound:
    """A drum whose pitch drops after the blow, with overtones that small speakers can play."""
    turn = phase(pitch(note) * (1 + 0.35 * np.exp(-45 * times(seconds))))
    modes = [(1, 0.45), (1.5, 0.3), (2, 0.7), (2.5, 0.4), (3, 0.35), (4.1, 0.18)]
    skin = [(0, gain, struck(np.sin(ratio * turn + ratio**2))) for ratio, gain in modes]
    return mix(*skin, (0, 0.9, struck(noise(0.05, 2 * pitch(note), 2500))))


def snare(colour: float) -> Sound:
    shell = noise(0.08, colour / 12, colour / 6)
    return struck(mix((0, 1, noise(0.13, colour / 3, colour * 2)), (0, 0.8, struck(shell))))


def cymbal(seconds: float) -> Sound:
    """A cymbal: a wash of noise over a hundred clashing modes."""
    frequencies = np.random.default_rng(1).uniform(40, 100, 100) ** 2
    metal = np.sin(2 * np.pi * np.outer(times(seconds), frequencies) + frequencies).mean(axis=1)
    return struck(mix((0, 0.7, noise(seconds, 3000, 9000)), (0, 6, metal)))


def blown(frequency: Sound, brightness: Sound) -> Sound:
    """A wind instrument's tone, whose harmonics thin out above the frequency `brightness`.

    They stop at 12 kHz so that none can alias.
    """
    turn, wave, power = phase(frequency), np.zeros(len(frequency)), np.zeros(len(frequency))
    for n in range(1, int(12_000 / frequency.max()) + 1):
        gain = n**-0.35 / (1 + (n * frequency / brightness) ** 2)
        # Out of phase with each other, for a lower peak.
        wave += gain * np.sin(n * turn + 0.4 * n**2)
        power += gain**2
    return wave / np.sqrt(power)


def horn(note: str, seconds: float) -> Sound:
    """A horn, which slides up to its pitch.

    Its tone brightens after the attack, and dulls again before the note ends.
    """
    t = times(seconds)
    lip = 1 - 0.03 * np.exp(-60 * t) + 0.008 * np.minimum(t, 0.6) * np.sin(2 * np.pi * 5.5 * t)
    bloom = faded(np.exp(-0.5 * t), min(0.09, seconds / 2), seconds * 0.6)
    wave = blown(pitch(note) * lip, 600 + 3600 * bloom)
    return faded(wave * np.exp(-0.6 * t), 0.008, seconds * 0.4)


def hum(notes: str, seconds: float, mouth: float = 400) -> Sound:
    """A voice that slides through the notes. With a wide `mouth` it is a muted trombone."""
    t, stops = times(seconds), [pitch(note) for note in notes.split()]
    slide = np.interp(t, np.linspace(0, seconds, len(stops)), stops)
    wobble = 1 + 0.03 * t * np.sin(2 * np.pi * 6 * t)
    wave = blown(slide * wobble, 200 + mouth * np.sin(np.pi * t / seconds))
    return faded(wave * np.exp(-t / seconds), 0.006, seconds * 0.4)


def in_a_room(sound: Sound) -> Sound:
    """The sound with a short, warm echo added, like that of a toy theatre."""
    echo = struck(noise(0.2, 300, 4000))
    wet = signal.fftconvolve(sound, echo / np.linalg.norm(echo))
    return mix((0, 1, sound), (0.012, 0.16, wet))[: len(sound) + RATE // 20]


def loudness(sound: Sound) -> float:
    """The loudest 400 ms in LUFS, with a close copy of the weighting in ITU-R BS.1770."""
    f = np.fft.rfftfreq(len(sound) + RATE, 1 / RATE)
    weight = f**2 / (f**2 + 38**2) * np.sqrt((1 + 2.51 * (f / 1682) ** 4) / (1 + (f / 1682) ** 4))
    heard = np.fft.irfft(np.fft.rfft(sound, len(sound) + RATE) * weight)
    power = ndimage.uniform_filter1d(heard**2, round(0.4 * RATE), mode="constant")
    return float(10 * np.log10(power.max()) - 0.691)


def limited(sound: Sound, ceiling: float, window: int) -> Sound:
    """The sound, turned down smoothly over `window` samples wherever it would pass `ceiling`."""
    allowed = ndimage.minimum_filter1d(ceiling / np.maximum(np.abs(sound), ceiling), window)
    gain: Sound = ndimage.uniform_filter1d(allowed, window)
    return sound * gain


def levelled(sound: Sound, lufs: float, peak: float) -> Sound:
    """The sound, faded out and brought to a loudness of `lufs` without passing `peak` dBFS."""
    sound = faded(sound, 0.0005, min(0.05, len(sound) / RATE / 5))
    ceiling, window = 10 ** (peak / 20), RATE // 200 | 1
    for _ in range(4):  # each round makes up what the limiter took in the last
        sound = limited(sound * 10 ** ((lufs - loudness(sound)) / 20), ceiling, window)
    return np.pad(sound, (0, RATE // 100))  # the encoder smears the end a little
