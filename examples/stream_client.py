#!/usr/bin/env python3
"""Follows Loftwire's display stream, and prints each shot as it flies."""

import argparse
import json
import math
import socket
from typing import Any


def from_start(position: list[float], shot: dict[str, Any]) -> tuple[float, float, float]:
    """A position is in the world's axes. On a course, a shot starts anywhere and is aimed in any direction."""
    x, y, z = (a - b for a, b in zip(position, shot.get("start", [0, 0, 0])))
    aim = math.radians(shot["aim_deg"])
    return x * math.cos(aim) + z * math.sin(aim), y, z * math.cos(aim) - x * math.sin(aim)


def show(message: dict[str, Any], shots: dict[int, dict[str, Any]]) -> None:
    """Prints the messages that it knows. A client must skip the others. `shots` has those that are under way."""
    if message["type"] == "subscribed":
        print("waiting for shots", flush=True)
    elif message["type"] == "shot":
        shots[message["shot_id"]] = message
    elif message["type"] == "position" and message["shot_id"] in shots:
        x, y, z = from_start(message["pos"], shots[message["shot_id"]])
        print(f"{message['t']:5.2f} s: {x:6.1f} m out, {y:5.1f} m up, {z:5.1f} m right", flush=True)
    elif message["type"] == "summary":
        shots.pop(message["shot_id"], None)
        print(f"carry {message['carry_m']:.1f} m, total {message['total_m']:.1f} m, {message['shape']}", flush=True)
    elif message["type"] == "error":
        raise SystemExit(message["message"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=9210)
    options = parser.parse_args()

    with socket.create_connection((options.host, options.port)) as stream:
        stream.sendall(json.dumps({"type": "subscribe", "mode": "live", "rate_hz": 4}).encode() + b"\n")
        shots: dict[int, dict[str, Any]] = {}
        for line in stream.makefile(encoding="utf-8"):
            show(json.loads(line), shots)


if __name__ == "__main__":
    main()
