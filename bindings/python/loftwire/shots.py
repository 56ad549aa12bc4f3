"""Playing shots. Each function raises ValueError, naming the cause, for a value that is out of range."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from ctypes import byref, c_double, c_size_t, c_void_p, sizeof
from typing import Any, Union

from . import native
from .native import check, library
from .values import Ball, Conditions, Event, Outcome, Outcomes, Vec3
from .world import World

#: One value for each shot, such as a list or a NumPy array, or one for them all.
Column = Union[float, Iterable[float]]


def _setting(conditions: Conditions | None, world: World | None) -> tuple[Any, Any]:
    return byref(native.conditions_struct(conditions)) if conditions else None, world._handle if world else None


def _outcome_of(struct: native.OutcomeStruct) -> Outcome:
    figures = [*struct.figures, Vec3(*struct.rest), native.SURFACES[struct.surface], bool(struct.holed)]
    return Outcome(*figures)


def simulate(
    speed_mps: float, vla_deg: float, hla_deg: float = 0, spin_rpm: float = 0, axis_deg: float = 0, *,
    conditions: Conditions | None = None, world: World | None = None,
) -> Outcome:
    """Plays one shot to rest. Angles are positive upward and to the right."""
    launch = native.LaunchStruct((speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg))
    outcome = native.OutcomeStruct()
    check(library.lw_simulate(byref(launch), *_setting(conditions, world), byref(outcome)))
    return _outcome_of(outcome)


def _structs(first: native.SizedStruct, count: int) -> tuple[array[float], int]:
    """Copies of a struct as one array of doubles, and how many of those each takes up."""
    return array("d", bytes(first)) * count, sizeof(first) // sizeof(c_double)


def simulate_batch(
    speed_mps: Column, vla_deg: Column, hla_deg: Column = 0, spin_rpm: Column = 0, axis_deg: Column = 0, *,
    conditions: Conditions | None = None, world: World | None = None,
) -> Outcomes:
    """Plays many shots, with the results of `simulate`. Other threads run meanwhile."""
    given = (speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg)
    columns = [array("d", each if isinstance(each, Iterable) else [each]) for each in given]
    lengths = {len(column) for column, each in zip(columns, given) if isinstance(each, Iterable)} or {1}
    if len(lengths) > 1:
        raise ValueError(f"the columns must all have one length, but have {sorted(lengths)}")
    count = lengths.pop()
    launches, step = _structs(native.LaunchStruct(), count)
    for place, column in enumerate(columns, start=1):
        launches[place::step] = column if len(column) == count else column * count

    outcomes, step = _structs(native.OutcomeStruct(), count)
    addresses = [c_void_p(each.buffer_info()[0]) for each in (launches, outcomes)]
    check(library.lw_simulate_batch(addresses[0], c_size_t(count), *_setting(conditions, world), addresses[1]))
    words = array("i", outcomes.tobytes())
    figures: list[Any] = [outcomes[place::step] for place in range(2, step)]
    figures += [[native.SURFACES[each] for each in words[1::2 * step]], [each != 0 for each in words[2::2 * step]]]
    return Outcomes(*figures)


class Path:
    """A whole shot, from its start to rest. `path` and `path_from` make one."""

    def __init__(self, create: Any, start: native.SizedStruct, conditions: Conditions | None, world: World | None):
        self._handle = native.Handle(library.lw_path_destroy)
        check(create(byref(start), *_setting(conditions, world), self._handle.destination()))

    @property
    def duration_s(self) -> float:
        return float(library.lw_path_duration(self._handle))

    @property
    def outcome(self) -> Outcome:
        outcome = native.OutcomeStruct()
        check(library.lw_path_outcome(self._handle, byref(outcome)))
        return _outcome_of(outcome)

    @property
    def events(self) -> list[Event]:
        return [self._event(index) for index in range(library.lw_path_event_count(self._handle))]

    def at(self, time_s: float) -> Ball:
        """Before the path starts it is the start, and after the end the ball at rest."""
        ball = native.BallStruct()
        check(library.lw_path_sample(self._handle, c_double(time_s), byref(ball)))
        position, velocity, spin = Vec3(*ball.position), Vec3(*ball.velocity), Vec3(*ball.spin_rpm)
        return Ball(position, velocity, spin, ball.time_s, native.PHASES[ball.phase])

    def _event(self, index: int) -> Event:
        event = native.EventStruct()
        check(library.lw_path_event(self._handle, c_size_t(index), byref(event)))
        kind, surface = native.EVENT_KINDS[event.kind], native.SURFACES[event.surface]
        return Event(kind, event.time_s, Vec3(*event.position), surface, event.speed_mps)


def path(
    speed_mps: float, vla_deg: float, hla_deg: float = 0, spin_rpm: float = 0, axis_deg: float = 0, *,
    conditions: Conditions | None = None, world: World | None = None,
) -> Path:
    """Plays one shot, and keeps its way."""
    launch = native.LaunchStruct((speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg))
    return Path(library.lw_path_create, launch, conditions, world)


def path_from(ball: Ball, *, conditions: Conditions | None = None, world: World | None = None) -> Path:
    """Plays a ball on from anywhere, as after it has met an object of your own. The shot's clock runs on."""
    start = native.BallStruct(0, ball.time_s, Vec3(*ball.position), Vec3(*ball.velocity), Vec3(*ball.spin_rpm))
    return Path(library.lw_path_create_from, start, conditions, world)
