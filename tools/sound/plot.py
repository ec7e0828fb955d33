#!/usr/bin/env python3
"""Prints the levels of WAV files from velvet-render, and can draw their spectrograms."""

import argparse
import wave
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

Samples = NDArray[np.float64]

WINDOW = 2048
COLUMNS = 1600
ROWS = 500


def read(path: Path) -> tuple[Samples, int]:
    """Returns rows of (left, right) from -1 to 1, and the sample rate."""
    with wave.open(str(path)) as file:
        if (file.getnchannels(), file.getsampwidth()) != (2, 2):
            raise wave.Error("not 16-bit stereo")
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return samples.reshape(-1, 2) / 32768, file.getframerate()


def decibels(size: float) -> float:
    return float(20 * np.log10(max(size, 1e-6)))


def rms(samples: Samples) -> float:
    return decibels(float(np.sqrt(np.mean(samples**2))))


def peak(samples: Samples) -> float:
    return decibels(float(np.abs(samples).max()))


def rms_above(samples: Samples, rate: int, hertz: float) -> float:
    spectrum = np.fft.rfft(samples, axis=0)
    spectrum[np.fft.rfftfreq(len(samples), 1 / rate) < hertz] = 0
    return rms(np.fft.irfft(spectrum, axis=0))


def describe(samples: Samples, rate: int) -> str:
    """Above 200 Hz is about what a laptop plays. Side is half of left minus right."""
    side = (samples[:, 0] - samples[:, 1]) / 2
    return (f"{len(samples) / rate:.1f} s, RMS {rms(samples):.1f} dB, "
            f"above 200 Hz {rms_above(samples, rate, 200):.1f}, "
            f"side {rms(side):.1f}, peak {peak(samples):.1f}")


def spectrogram(samples: Samples, rate: int, hertz: Samples) -> Samples:
    """Returns decibels, with a row for each of `hertz`."""
    mono = np.pad(samples.mean(axis=1), WINDOW // 2)
    starts = np.linspace(0, len(samples) - 1, COLUMNS).astype(int)
    windows = mono[starts[:, None] + np.arange(WINDOW)] * np.hanning(WINDOW)
    levels = 20 * np.log10(np.abs(np.fft.rfft(windows, 2 * WINDOW)) * 4 / WINDOW + 1e-9)
    bins = np.fft.rfftfreq(2 * WINDOW, 1 / rate)
    return np.array([np.interp(hertz, bins, column) for column in levels]).T


def draw(samples: Samples, rate: int, start: float, path: Path) -> None:
    end = start + len(samples) / rate
    figure = Figure(figsize=(16, 8), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True, height_ratios=[3, 1])
    hertz = np.geomspace(35, 20000, ROWS)
    top.pcolormesh(np.linspace(start, end, COLUMNS), hertz, spectrogram(samples, rate, hertz),
                   vmin=-85, vmax=-15, cmap="magma")
    top.set(yscale="log", ylabel="Hz", title=f"{path.stem}: {describe(samples, rate)}")
    pieces = np.array_split(samples, min(COLUMNS // 4, len(samples)))
    times = np.linspace(start, end, len(pieces))
    bottom.plot(times, [peak(piece) for piece in pieces], label="peak")
    bottom.plot(times, [rms(piece) for piece in pieces], label="RMS")
    bottom.set(ylim=(-60, 0), ylabel="dB", xlabel="seconds")
    bottom.grid()
    bottom.legend(loc="lower right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--png", action="store_true", help="draw NAME.png beside each NAME.wav")
    parser.add_argument("--start", type=float, default=0, help="seconds to skip")
    parser.add_argument("--end", type=float, help="seconds at which to stop")
    arguments = parser.parse_args()
    for path in arguments.files:
        try:
            samples, rate = read(path)
        except (OSError, EOFError, wave.Error) as error:
            parser.exit(1, f"{path}: {error}\n")
        end = None if arguments.end is None else int(arguments.end * rate)
        samples = samples[int(arguments.start * rate):end]
        if len(samples) < 2:
            parser.exit(1, f"{path}: there is no sound between --start and --end\n")
        print(f"{path.name}: {describe(samples, rate)}")
        if arguments.png:
            draw(samples, rate, arguments.start, path.with_suffix(".png"))


if __name__ == "__main__":
    main()
