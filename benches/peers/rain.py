"""The rain of src/climate/rain.rs, vectorised in NumPy: the peer in benches/climate.rs.

Usage: rain.py FOLDER. The folder holds the inputs as raw float32 files, and inputs.json. The rain is
written there as rain.f32, and the seconds that each run took are printed as JSON.
"""

import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

BULGE = 0.3476
MOST_GATHERING = 0.25


@dataclass
class Inputs:
    """Vectors are stored by axis, as (3, cells), which NumPy is fastest with."""

    size: int
    steps: int
    runs: int
    reach: float
    convergence: float
    evaporation: list[list[float]]
    fraction: list[list[float]]
    eddy_speed: list[list[float]]
    points: Floats
    velocities: Floats
    eddies: Floats
    gathering: Floats
    areas: Floats
    heights: Floats
    temperatures: Floats


def read(folder: Path) -> Inputs:
    def field(name: str) -> Floats:
        return np.fromfile(folder / f"{name}.f32", dtype="<f4")

    def vectors(name: str, *outer: int) -> Floats:
        by_cell = field(name).reshape(*outer, len(field("areas")), 3)
        return np.ascontiguousarray(by_cell.swapaxes(-1, -2))

    return Inputs(
        **json.loads((folder / "inputs.json").read_text()),
        **{name: field(name) for name in ("gathering", "areas", "heights", "temperatures")},
        points=vectors("points"),
        velocities=vectors("velocities"),
        eddies=vectors("eddies", -1),
    )


def locate(toward: Floats, size: int) -> tuple[NDArray[np.intp], Floats, Floats]:
    """The first of the four cells in each direction, and the position between them."""
    x, y, z = toward
    reach = np.abs(toward)
    on_x = (reach[0] >= reach[1]) & (reach[0] >= reach[2])
    on_y = reach[1] >= reach[2]

    def by_axis(first: Floats, second: Floats, third: Floats) -> Floats:
        return np.where(on_x, first, np.where(on_y, second, third))

    out = by_axis(x, y, z)
    distance = np.abs(out)

    def split(offset: Floats) -> tuple[NDArray[np.intp], Floats]:
        offset = offset / distance
        steps = (offset + BULGE * offset * (1 - np.abs(offset)) + 1) * (0.5 * (size - 1))
        whole = np.clip(np.floor(steps), 0, size - 2)
        return whole.astype(np.intp), steps - whole

    column, across = split(by_axis(y, z, x))
    row, down = split(by_axis(z, x, y))
    face = np.where(on_x, 0, np.where(on_y, 2, 4)) + (out < 0)
    return (face * size + row) * size + column, across, down


def rainfall(inputs: Inputs) -> Floats:
    def by_temperature(curve: list[list[float]]) -> Floats:
        return np.interp(inputs.temperatures, *zip(*curve)).astype(np.float32)

    size = inputs.size
    strengths = by_temperature(inputs.eddy_speed)
    winds = (inputs.velocities + pattern * strengths for pattern in inputs.eddies)
    origins = [locate(inputs.points - wind * inputs.reach, size) for wind in winds]
    gathering = inputs.gathering * (inputs.convergence * inputs.reach)
    gains = np.exp(np.clip(gathering, -MOST_GATHERING, MOST_GATHERING))
    fractions = by_temperature(inputs.fraction)
    evaporation = np.where(inputs.heights > 0, np.float32(0), by_temperature(inputs.evaporation))

    def blend(start: Floats, end: Floats, share: Floats) -> Floats:
        end -= start
        end *= share
        end += start
        return end

    air, rain = evaporation, np.zeros_like(evaporation)
    for step in range(inputs.steps):
        first, across, down = origins[step % len(origins)]
        upper = blend(air.take(first), air[1:].take(first), across)
        lower = blend(air[size:].take(first), air[size + 1 :].take(first), across)
        air = blend(upper, lower, down)
        air *= gains
        falling = air * fractions
        rain += falling
        air -= falling

    lifted, held = ((field * inputs.areas).sum() for field in (evaporation, rain + air))
    return rain * (lifted / held)


def main() -> None:
    folder = Path(sys.argv[1])
    inputs = read(folder)
    seconds = []
    for _ in range(inputs.runs):
        start = time.perf_counter()
        rain = rainfall(inputs)
        seconds.append(time.perf_counter() - start)
    rain.astype("<f4").tofile(folder / "rain.f32")
    print(json.dumps(seconds))


if __name__ == "__main__":
    main()
