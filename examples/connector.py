#!/usr/bin/env python3
"""Sends one shot over Open Connect, as a launch monitor's connector does, and prints the replies."""

import argparse
import json
import socket
import time
from collections.abc import Iterator
from typing import Any

RECEIVED, PLAYER, REFUSED = 200, 201, 501


def replies(server: socket.socket) -> Iterator[dict[str, Any]]:
    """Replies have no delimiter, and TCP may split or join them: read until the text so far is a whole object."""
    text = ""
    with server.makefile(encoding="utf-8") as incoming:
        while character := incoming.read(1):
            text += character
            try:
                reply = json.loads(text)
            except json.JSONDecodeError:
                continue
            text = ""
            yield reply


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="localhost")
    parser.add_argument("--port", type=int, default=49152)
    parser.add_argument("--speed", type=float, default=120, help="ball speed in mph")
    options = parser.parse_args()

    shot = {
        "DeviceID": "Example connector",
        "ShotNumber": time.time_ns() // 1_000_000 % 1_000_000,  # The very same message again counts as a resend.
        "APIversion": "1",
        "BallData": {"Speed": options.speed, "VLA": 16, "HLA": 1, "TotalSpin": 7000, "SpinAxis": -4},
        "ShotDataOptions": {"ContainsBallData": True, "ContainsClubData": False},
    }
    with socket.create_connection((options.host, options.port), timeout=30) as server:
        server.sendall(json.dumps(shot).encode())
        for reply in replies(server):
            if reply["Code"] == PLAYER:  # A real connector switches to putting when the club is PT.
                print("club:", reply["Player"]["Club"])
            elif reply["Code"] == REFUSED:
                raise SystemExit(reply["Message"])
            elif reply["Code"] == RECEIVED:
                print(reply["Message"])
                return
    raise SystemExit("the server closed the connection without an answer")


if __name__ == "__main__":
    main()
