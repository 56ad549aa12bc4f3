#!/usr/bin/env python3
"""Follows Loftwire's display stream, and prints each shot as it flies."""

import argparse
import json
import socket
from typing import Any


def show(message: dict[str, Any]) -> None:
    """Prints the messages that it knows. A client must skip the others."""
    if message["type"] == "subscribed":
        print("waiting for shots", flush=True)
    elif message["type"] == "position":
        x, y, z = message["pos"]
        print(f"{message['t']:5.2f} s: {x:6.1f} m out, {y:5.1f} m up, {z:5.1f} m right", flush=True)
    elif message["type"] == "summary":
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
        for line in stream.makefile(encoding="utf-8"):
            show(json.loads(line))


if __name__ == "__main__":
    main()
