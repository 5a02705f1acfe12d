"""Measures, levels, encodes and decodes sound."""

import subprocess
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from dsp import RATE, Wave, wave

TARGET_LUFS = {"Effects": -18, "Interface": -22, "Voice": -18, "Music": -18}
CEILING_DB = -2.5
# ITU-R BS.1770 K-weighting at 44.1 kHz: a high shelf, then a high-pass.
K_WEIGHTING = (
    (1.53084123, -2.65097999, 1.16907908, 1, -1.66365511, 0.71259543),
    (1, -2, 1, 1, -1.98916967, 0.98919904),
)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak_db(sound: Wave) -> float:
    return float(20 * np.log10(np.abs(sound).max()))


def loudness(sound: Wave, bus: str) -> float:
    """Gated LUFS for speech and music; for other sounds, that of the loudest 200 ms."""
    sustained = bus in ("Voice", "Music")
    window = round(RATE * (0.4 if sustained else 0.2))
    power = (signal.sosfilt(np.array(K_WEIGHTING), sound, axis=0) ** 2).sum(axis=1)
    energy = np.cumsum(np.pad(power, (1, max(0, window - len(power)))))
    blocks = (energy[window:] - energy[:-window])[:: RATE // 100] / window
    level = blocks[blocks > blocks.mean() / 10].mean() if sustained else blocks.max()
    return float(10 * np.log10(level) - 0.691)


def _limit(sound: Wave, seconds: float) -> Wave:
    width = round(RATE * seconds) | 1
    allowed = gain(CEILING_DB) / np.maximum(np.abs(sound).max(axis=1), gain(CEILING_DB))
    smooth = ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, width), width)
    return wave(sound * smooth[:, None])


def level(sound: Wave, bus: str) -> Wave:
    """Removes rumble and trailing silence, and brings the sound to its bus's loudness."""
    rumble = signal.butter(2, 30, "high", fs=RATE, output="sos")
    sound = signal.sosfilt(rumble, sound.reshape(len(sound), -1), axis=0)
    size = np.abs(sound).max(axis=1)
    sound = sound[: np.flatnonzero(size > size.max() * gain(-56))[-1]]
    fade = min(len(sound) // 10, RATE // 50)
    sound[-fade:] *= np.linspace(1, 0, fade)[:, None]
    sound[:16] *= np.linspace(0, 1, 16)[:, None]
    for _ in range(6):
        error = TARGET_LUFS[bus] - loudness(sound, bus)
        sound = _limit(sound * gain(error), 0.04 if bus == "Music" else 0.004)
        if abs(error) < 0.1:
            break
    return sound


def encode(sound: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    source = ["-t", "f32", "-r", str(RATE), "-c", str(sound.shape[1]), "-"]
    # Only music is stereo. Quality 0 is about 60 kbit/s, at which all of it fits in 12 MB.
    quality = "4" if sound.shape[1] == 1 else "0"
    command = ["sox", "-R", *source, "-C", quality, "--comment", "", str(path)]
    subprocess.run(command, input=sound.astype(np.float32).tobytes(), check=True)


def decode(path: Path) -> Wave:
    channels = int(subprocess.check_output(["sox", "--info", "-c", str(path)]))
    raw = subprocess.check_output(["sox", str(path), "-t", "f32", "-"])
    return wave(np.frombuffer(raw, np.float32).reshape(-1, channels))
