"""A program's own ground."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from ctypes import addressof, byref, c_double
from typing import Any

from . import native
from .values import Surface


def _surface_index(name: Surface | None) -> int:
    return -1 if name is None else native.index_of("surface", name, native.SURFACES)


def _for_c(
    callback: Callable[[float, float], Any], convert: Callable[[Any], float], failure: float,
) -> Callable[[Any, float, float], float]:
    def call(_context: Any, x: float, z: float) -> float:
        try:
            return convert(callback(x, z))
        except BaseException as error:
            native.from_callback.error = error
            return failure

    return call


class World:
    """`height` and `surface` are called with x and z, some thousands of times for each shot.

    A surface of None is that of the conditions. A ball may miss a bump or a patch that is narrower than `detail_m`.
    """

    def __init__(
        self,
        height: Callable[[float, float], float] | None = None,
        surface: Callable[[float, float], Surface | None] | None = None,
        cups: Iterable[tuple[float, float]] = (),
        detail_m: float = 1,
    ) -> None:
        places = [figure for x, z in cups for figure in (x, z)]
        cup_array = (c_double * len(places))(*places)
        # It holds the callbacks, which must live as long as the world.
        self._definition = native.WorldStruct(len(places) // 2, detail_m)
        self._definition.cups = addressof(cup_array)
        if height is not None:
            self._definition.height = native.HeightCallback(_for_c(height, float, math.nan))
        if surface is not None:
            self._definition.surface = native.SurfaceCallback(_for_c(surface, _surface_index, -2))
        self._handle = native.Handle(native.library.lw_world_destroy)
        native.check(native.library.lw_world_create(byref(self._definition), self._handle.destination()))
