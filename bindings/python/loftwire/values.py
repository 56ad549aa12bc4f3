"""What goes into a shot and comes out of it. Lengths are in metres; x is down the range, y is up and z is right."""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from typing import Literal, NamedTuple

Surface = Literal[
    "firm", "fairway", "fairway_soft", "rough", "green", "sand", "water", "tee", "path", "fringe", "first_cut",
    "deep_rough",
]
Firmness = Literal["soft", "normal", "firm"]
Phase = Literal["flight", "bounce", "roll"]
EventKind = Literal["apex", "bounce", "roll", "rest", "water", "holed"]


class Vec3(NamedTuple):
    x: float
    y: float
    z: float


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """All that decides a shot apart from its launch. The defaults are those of the server."""

    surface: Surface = "fairway"
    firmness: Firmness = "normal"
    gust_seed: int = 0
    temperature_c: float = 25
    altitude_m: float = 0
    humidity_pct: float = 50
    pressure_hpa: float = 0
    """Where the ball is, or 0 to go by the altitude."""
    wind_mps: float = 0
    wind_from_deg: float = 0
    """From 0 is a headwind along x, and from 90 it blows from the right."""
    wind_shear: float = 0
    gust_pct: float = 0
    stimp_ft: float = 10
    drag_scale: float = 1
    lift_scale: float = 1
    start_x_m: float = 0
    start_z_m: float = 0
    aim_deg: float = 0


@dataclass(frozen=True)
class Outcome:
    carry_m: float
    total_m: float
    apex_m: float
    offline_m: float
    """Right of the aim line, at the first touch."""
    curve_m: float
    hang_s: float
    land_deg: float
    land_speed_mps: float
    rest: Vec3
    surface: Surface
    holed: bool


@dataclass(frozen=True)
class Outcomes:
    """A column for each figure of a batch. `numpy.asarray` takes the arrays without copying them."""

    carry_m: array[float]
    total_m: array[float]
    apex_m: array[float]
    offline_m: array[float]
    curve_m: array[float]
    hang_s: array[float]
    land_deg: array[float]
    land_speed_mps: array[float]
    rest_x_m: array[float]
    rest_y_m: array[float]
    rest_z_m: array[float]
    surface: list[Surface]
    holed: list[bool]


@dataclass(frozen=True)
class Ball:
    """The ball at one moment. Its position is that of its lowest point."""

    position: Vec3
    velocity: Vec3
    spin_rpm: Vec3 = Vec3(0, 0, 0)
    """Along its axis by the right-hand rule. Backspin on a ball moving along x is +z."""
    time_s: float = 0
    phase: Phase = "flight"


@dataclass(frozen=True)
class Event:
    kind: EventKind
    time_s: float
    position: Vec3
    surface: Surface
    """What a bounce is on."""
    speed_mps: float
    """With which a bounce arrives."""
