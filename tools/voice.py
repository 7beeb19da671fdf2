"""Records the narrator: a clip in assets/voice for each phrase in `phrases.py` that has none.

    pip install -e ".[voice]"
    python tools/voice.py           # record what is missing, and delete what is no longer said
    python tools/voice.py --check   # listen to every clip again

Piper speaks, and a take is kept only if Whisper, which is never told what to expect, hears the
phrase in the finished file. No two takes are alike, so delete a clip to have another.
"""

import argparse
import io
import json
import random
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pyloudnorm
import soundfile
import torch
import transformers
from huggingface_hub import hf_hub_download
from phrases import phrases
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output
from scipy import ndimage, signal
from synth import Sound, limited

from war_game.assets import asset
from war_game.ui.device.narrator import clip
from war_game.ui.device.sound import FADE
from war_game.ui.table.show import timing
from war_game.ui.words import asking, spoken

VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
# The Whisper models that check takes, in the order tried, and how many takes each is given.
LISTENERS = {"openai/whisper-base": 4, "openai/whisper-small": 12}
RATE = 16000  # Whisper's sample rate. At Piper's 22,050 the clips would not fit in 4.3 MB
LOUDNESS = -19  # LUFS
PEAK = 10 ** (-7 / 20)
QUALITY = 0  # the Vorbis encoder's quality, from 0 to 1

# Piper slurs the start of a short sentence, so it says this first, to be cut off.
LEAD_IN = "And then she said it."
# "I declare war" in phonemes, and the seconds for each syllable, to keep time with the cards
# landing.
CHANT, BEAT = "ˈaɪ dɪ klˈeə wˈɔː!", 0.4
REWORDED = {  # phrases that no take gets across as they are written
    "Start anew": "Start a new game",
    "Owl wins!": "The winner is the owl!",
    "Your turn, Octopus": "It's your turn, octopus",
}
# Words that Whisper may write for others that sound the same.
SAME_SOUND = {"to": "two", "too": "two", "for": "four", "won": "one", "night": "knight"}
SAME_SOUND |= {"+": "plus", "x": "times"}


def longest(phrase: str) -> float:
    """The longest that a phrase's clip may be, in seconds, to fit the time the table gives it."""
    if phrase.isdigit() and 1 <= int(phrase) <= 20:
        return (timing.COUNT_TEEN if int(phrase) > 12 else timing.COUNT).total - FADE / 2
    if phrase in spoken.WARS:
        return 0.99
    if any(phrase == asking.praise(n, shown) for n in range(10) for shown in (False, True)):
        return timing.PRAISE.total - 2 * FADE
    return 1.49 if " beats " in phrase else 4


# Speaking


@cache
def piper() -> PiperVoice:
    repository, file = VOICE
    model = onnx.load(hf_hub_download(repository, file))
    add_alignment_output(model)  # so that it tells how long each phoneme lasts
    config = json.loads(Path(hf_hub_download(repository, f"{file}.json")).read_bytes())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return PiperVoice(session, PiperConfig.from_dict(config))


def phonemes(text: str) -> str:
    return " ".join("".join(sentence).strip() for sentence in piper().phonemize(text))


def speak(parts: list[str], slowness: float) -> list[Sound]:
    """Have Piper say the parts, given in phonemes, in one breath. Returns a sound for each."""
    parts = [phonemes(LEAD_IN), *parts]
    manner = SynthesisConfig(
        length_scale=slowness,
        noise_scale=random.uniform(0.3, 0.7),
        noise_w_scale=random.uniform(0.2, 0.7),
    )
    ids = piper().phonemes_to_ids(list(" ".join(parts)))
    sound, lengths = piper().phoneme_ids_to_audio(ids, manner, include_alignments=True)
    sound = signal.resample_poly(sound, RATE, piper().config.sample_rate)
    starts, level = np.cumsum([0, *lengths]) * RATE // piper().config.sample_rate, envelope(sound)
    # A blank follows each phoneme. Cut at the quietest moment of each space and its two blanks.
    spaces = 2 * np.cumsum([len(part) + 1 for part in parts[:-1]])
    gaps = zip(starts[spaces - 1], starts[spaces + 2], strict=True)
    cuts = [start + level[start:end].argmin() for start, end in gaps]
    return [sound[start:end] for start, end in pairwise([*cuts, len(sound)])]


def take(phrase: str) -> Sound:
    """One new attempt at saying a phrase, with a random pace and intonation."""
    if phrase in spoken.CHANT:
        *syllables, last = speak(CHANT.split(), random.uniform(0.95, 1.2))
        beat = round(BEAT * RATE)
        return np.concatenate([*(pad(fade(trim(s)[:beat]), beat) for s in syllables), trim(last)])
    text = REWORDED.get(phrase, phrase)
    ending = random.choice(".!,") if text[-1].isalnum() else ""
    (sound,) = speak([phonemes(text + ending)], random.uniform(0.9, 1.15))
    return trim(sound)


# Finishing


def envelope(sound: Sound) -> Sound:
    return np.asarray(ndimage.uniform_filter1d(np.abs(sound), RATE // 100))


def pad(sound: Sound, length: int) -> Sound:
    return np.pad(sound, (0, max(0, length - len(sound))))


def fade(sound: Sound) -> Sound:
    """The sound, faded in over 4 ms and out over 15 ms so that it does not click."""
    time = np.arange(len(sound)) / RATE
    return np.asarray(sound * np.minimum(time / 0.004, 1) * np.minimum(time[::-1] / 0.015, 1))


def trim(sound: Sound) -> Sound:
    """The sound without the silence at each end."""
    level = envelope(sound)
    audible = np.flatnonzero(level > level.max() / 80)
    return fade(sound[audible[0] : audible[-1]])


def levelled(sound: Sound) -> Sound:
    """The sound brought to LOUDNESS, with the gain eased down around each peak.

    Easing the peaks costs loudness, so the two are done several times over.
    """
    ceiling, span = 0.84 * PEAK, RATE // 100  # with room for the encoder to overshoot
    for _ in range(4):
        loudness = pyloudnorm.Meter(RATE).integrated_loudness(pad(sound, RATE * 2 // 5))
        sound = limited(sound * 10 ** ((LOUDNESS - loudness) / 20), ceiling, span)
    return sound


def takes(phrase: str) -> Iterator[bytes]:
    """Up to a hundred takes of a phrase as Ogg files, leaving out any that are too long."""
    sounds = (take(phrase) for _ in range(100))
    return (encode(levelled(sound)) for sound in sounds if len(sound) <= longest(phrase) * RATE)


def encode(sound: Sound) -> bytes:
    """The sound as an Ogg Vorbis file that does not pass PEAK.

    Vorbis can overshoot on a hiss, and then the sound is turned down and encoded again.
    """
    file = io.BytesIO()
    soundfile.write(file, sound, RATE, format="OGG", compression_level=1 - QUALITY)
    over = np.abs(decode(file.getvalue())).max() / PEAK
    return file.getvalue() if over <= 1 else encode(sound * 0.98 / over)


def decode(ogg: bytes) -> Sound:
    return np.asarray(soundfile.read(io.BytesIO(ogg))[0])


# Listening


@cache
class Listener:
    """A Whisper model, which checks that a clip can be understood."""

    # The length of sound that the model takes in. Whisper's usual 30 seconds would be nearly all
    # silence, and four times the work.
    SECONDS = 10

    def __init__(self, name: str) -> None:
        self.processor = transformers.WhisperProcessor.from_pretrained(name)
        self.model = transformers.WhisperForConditionalGeneration.from_pretrained(
            name, dtype=torch.bfloat16
        )
        encoder = self.model.model.encoder
        positions = encoder.embed_positions.weight[: 50 * self.SECONDS]
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(positions)
        self.model.config.max_source_positions = len(positions)

    def transcribe(self, ogg: bytes) -> str:
        sound = np.pad(decode(ogg), (RATE // 4, 0))
        features = self.processor.feature_extractor(
            sound, sampling_rate=RATE, max_length=RATE * self.SECONDS, return_tensors="pt"
        ).input_features
        tokens = self.model.generate(features.bfloat16(), language="en", max_new_tokens=16)
        return str(self.processor.decode(tokens[0], skip_special_tokens=True))

    def plain(self, text: str) -> str:
        """The text without what cannot be heard: case, punctuation, spaces and spelling."""
        words = re.findall(r"[a-z']+|\d+|\+", text.lower().replace("’", "'"))
        text = " ".join(SAME_SOUND.get(word, word) for word in words)
        return str(self.processor.tokenizer.normalize(text)).replace(" ", "")

    def hears(self, phrase: str, ogg: bytes) -> bool:
        return self.plain(self.transcribe(ogg)) == self.plain(REWORDED.get(phrase, phrase))


def record(phrase: str) -> bool:
    """Save the first take that a listener hears correctly. Returns False if there is none."""
    for name, tries in LISTENERS.items():
        for count, ogg in enumerate(islice(takes(phrase), tries), 1):
            if Listener(name).hears(phrase, ogg):
                asset(clip(phrase)).write_bytes(ogg)
                print(f"{phrase}: take {count} for {name}", flush=True)
                return True
    return False


def check(phrase: str) -> bool:
    """Whether the phrase has a clip, and a listener hears it correctly."""
    path = asset(clip(phrase))
    return path.exists() and any(Listener(n).hears(phrase, path.read_bytes()) for n in LISTENERS)


def main() -> None:
    parser = argparse.ArgumentParser(description="Records the narrator's missing clips.")
    parser.add_argument("--check", action="store_true", help="listen to every clip again instead")
    checking = parser.parse_args().check
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    clips = {asset(clip(phrase)): phrase for phrase in phrases()}
    if checking:
        failed = [phrase for phrase in clips.values() if not check(phrase)]
    else:
        failed = [phrase for path, phrase in clips.items() if not (path.exists() or record(phrase))]
        for path in set(asset("voice").iterdir()) - set(clips):
            path.unlink()
    size = sum(path.stat().st_size for path in clips if path.exists())
    print(f"{len(clips) - len(failed)} of {len(clips)} clips passed, in {size:,} bytes")
    if failed:
        sys.exit("Not heard:\n" + "\n".join(failed))


if __name__ == "__main__":
    main()
