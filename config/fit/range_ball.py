"""Derives the limited-flight range ball from the premium one: standard input to standard output."""
import json
import re
import sys

# Limited-flight balls are sold as flying about 10% shorter with a driver. Shallow dimples do that by raising drag.
DRAG_FACTOR = 1.15

ball = json.load(sys.stdin)
ball["name"] = "range"
ball["description"] = f"A limited-flight range ball: premium with {DRAG_FACTOR} times its drag. Fitted to no data."
air = ball["aerodynamics"]
air["drag"] = [[round(point * DRAG_FACTOR, 6) for point in row] for row in air["drag"]]
rows_on_lines = re.sub(r"(?<=[\d],)\s+(?=\d)", " ", json.dumps(ball, indent=2))
print(re.sub(r"(?<=\[)\s+(?=\d)|(?<=\d)\s+(?=\])", "", rows_on_lines))
