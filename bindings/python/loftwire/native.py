"""The C API, as ctypes sees it. The structs mirror loftwire.h."""

import ctypes
import threading
import weakref
from collections.abc import Sequence
from ctypes import CFUNCTYPE, Structure, c_char_p, c_double, c_int32, c_size_t, c_uint32, c_void_p
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from .values import Conditions, EventKind, Firmness, Phase, Surface

SURFACES: tuple[Surface, ...] = get_args(Surface)
FIRMNESSES: tuple[Firmness, ...] = get_args(Firmness)
PHASES: tuple[Phase, ...] = get_args(Phase)
EVENT_KINDS: tuple[EventKind, ...] = get_args(EventKind)

HeightCallback = CFUNCTYPE(c_double, c_void_p, c_double, c_double)
SurfaceCallback = CFUNCTYPE(c_int32, c_void_p, c_double, c_double)
Vector = c_double * 3


class SizedStruct(Structure):
    def __init__(self, *values: Any) -> None:
        super().__init__(ctypes.sizeof(self), *values)


class LaunchStruct(SizedStruct):
    _fields_ = [("size", c_uint32), ("figures", c_double * 5)]


class ConditionsStruct(SizedStruct):
    _fields_ = [("size", c_uint32), ("choices", c_int32 * 3), ("figures", c_double * 14)]


class OutcomeStruct(SizedStruct):
    _fields_ = [
        ("size", c_uint32), ("surface", c_int32), ("holed", c_int32), ("figures", c_double * 8), ("rest", Vector),
    ]


class BallStruct(SizedStruct):
    _fields_ = [
        ("size", c_uint32), ("phase", c_int32), ("time_s", c_double),
        ("position", Vector), ("velocity", Vector), ("spin_rpm", Vector),
    ]


class EventStruct(SizedStruct):
    _fields_ = [
        ("size", c_uint32), ("kind", c_int32), ("surface", c_int32),
        ("time_s", c_double), ("speed_mps", c_double), ("position", Vector),
    ]


class WorldStruct(SizedStruct):
    _fields_ = [
        ("size", c_uint32), ("cup_count", c_uint32), ("detail_m", c_double),
        ("height", HeightCallback), ("surface", SurfaceCallback), ("context", c_void_p), ("cups", c_void_p),
    ]


library = ctypes.CDLL(str(Path(__file__).with_name("libloftwire.so")))
library.lw_version.restype = library.lw_last_error.restype = c_char_p
library.lw_path_duration.restype = c_double
library.lw_path_event_count.restype = c_size_t

#: An exception cannot pass through C, so a callback leaves it here, as `error`, for `check` to raise.
from_callback = threading.local()


class Handle:
    """Owns an object of the library, and frees it once nothing refers to this. Copies share it."""

    def __init__(self, destroy: Any) -> None:
        self._as_parameter_ = c_void_p()  # ctypes passes this in its place.
        # What runs while Python exits may still use it.
        weakref.finalize(self, destroy, self._as_parameter_).atexit = False

    def destination(self) -> Any:
        return ctypes.byref(self._as_parameter_)


def check(result: int) -> None:
    no_memory = 4
    error = vars(from_callback).pop("error", None)
    if error is not None:
        raise error
    if result != 0:
        raise (MemoryError if result == no_memory else ValueError)(library.lw_last_error().decode())


def index_of(name: str, value: str, choices: Sequence[str]) -> int:
    if value not in choices:
        raise ValueError(f"{name} takes one of {', '.join(choices)}, not {value!r}")
    return choices.index(value)


def conditions_struct(conditions: Conditions) -> ConditionsStruct:
    """`Conditions` has its fields in the order of the struct."""
    surface, firmness, seed, *figures = (getattr(conditions, field.name) for field in fields(Conditions))
    if not 0 <= seed < 2**31:
        raise ValueError(f"gust_seed takes 0 to {2**31 - 1}, not {seed}")
    choices = (index_of("surface", surface, SURFACES), index_of("firmness", firmness, FIRMNESSES), seed)
    return ConditionsStruct(choices, tuple(figures))
