"""The flight, bounce and roll of a golf ball, by the physics of the Loftwire server."""

from .native import library as _library
from .shots import Path, path, path_from, simulate, simulate_batch
from .values import Ball, Conditions, Event, Outcome, Outcomes, Surface, Vec3
from .world import World

__version__: str = _library.lw_version().decode()
__all__ = [
    "Ball", "Conditions", "Event", "Outcome", "Outcomes", "Path", "Surface", "Vec3", "World",
    "path", "path_from", "simulate", "simulate_batch",
]
