"""Finishes the premium ball that calibrate has written into a folder, and derives the range ball from it."""
import json
import re
import sys
from pathlib import Path
from typing import Any

# Limited-flight balls are sold as flying about 10% shorter with a driver. Shallow dimples do that by raising drag.
DRAG_FACTOR = 1.15


def write(profile: dict[str, Any], folder: Path) -> None:
    rows_on_lines = re.sub(r"(?<=[\d],)\s+(?=\d)", " ", json.dumps(profile, indent=2))
    text = re.sub(r"(?<=\[)\s+(?=\d)|(?<=\d)\s+(?=\])", "", rows_on_lines)
    (folder / f"{profile['name']}.json").write_text(text + "\n")


balls = Path(sys.argv[1])
ball = json.loads((balls / "premium.json").read_text())
ball.pop("turf", None)  # The ground is fitted to this ball, which therefore needs no factors on it.
write(ball, balls)

ball["name"] = "range"
ball["description"] = f"A limited-flight range ball: premium with {DRAG_FACTOR} times its drag. Fitted to no data."
air = ball["aerodynamics"]
air["drag"] = [[round(point * DRAG_FACTOR, 6) for point in row] for row in air["drag"]]
write(ball, balls)
