"""Tries the installed package. With a file of launches, it prints the carry and total of each instead."""

import copy
import math
import sys
import unittest
from dataclasses import replace

import loftwire

DRIVE = dict(speed_mps=67, vla_deg=12, hla_deg=1, spin_rpm=2700, axis_deg=-4)
WEATHER = loftwire.Conditions(
    surface="green", firmness="firm", gust_seed=7, temperature_c=10, altitude_m=900, humidity_pct=20, pressure_hpa=910,
    wind_mps=5, wind_from_deg=40, wind_shear=0.2, gust_pct=15, stimp_ft=12, drag_scale=1.1, lift_scale=0.9,
    start_x_m=30, start_z_m=-20, aim_deg=25)


class Package(unittest.TestCase):
    def test_its_defaults_are_those_of_the_library(self):
        self.assertEqual(loftwire.simulate(**DRIVE, conditions=loftwire.Conditions()), loftwire.simulate(**DRIVE))

    def test_a_batch_has_every_figure_of_its_shots(self):
        shots = loftwire.simulate_batch(**{**DRIVE, "speed_mps": [30, 67]}, conditions=WEATHER)
        one = loftwire.simulate(**DRIVE, conditions=WEATHER)
        self.assertEqual((shots.carry_m[1], shots.land_speed_mps[1]), (one.carry_m, one.land_speed_mps))
        self.assertEqual((shots.rest_z_m[1], shots.surface, shots.holed), (one.rest.z, ["green"] * 2, [False] * 2))
        self.assertEqual(len(loftwire.simulate_batch([], []).total_m), 0)

    def test_it_names_what_it_refuses(self):
        self.assertRaisesRegex(ValueError, "launch 1: vla_deg", loftwire.simulate_batch, 60, [12, 91])
        self.assertRaisesRegex(ValueError, "one length", loftwire.simulate_batch, [60], [12, 13])
        with self.assertRaisesRegex(ValueError, "surface takes one of"):
            loftwire.simulate(**DRIVE, conditions=loftwire.Conditions(surface="ice"))

    def test_a_ball_goes_on_from_a_wall_over_its_own_world(self):
        world = loftwire.World(lambda x, z: math.sin(x / 20), lambda x, z: "water" if x < 100 else None)
        ball = loftwire.path(**DRIVE, world=world).at(3)
        back = loftwire.path_from(replace(ball, velocity=ball.velocity._replace(x=-20)), world=world)
        self.assertEqual((back.at(3).position, back.events[-1].kind), (ball.position, "water"))
        self.assertEqual(back.at(back.duration_s).position, back.outcome.rest)

    def test_a_copy_of_a_path_outlives_it(self):
        kept = copy.copy(loftwire.path(**DRIVE))
        loftwire.path(20, 30)
        self.assertEqual(kept.outcome, loftwire.simulate(**DRIVE))

    def test_a_putt_drops(self):
        green = loftwire.Conditions(surface="green")
        self.assertTrue(loftwire.simulate(2.2, 1, conditions=green, world=loftwire.World(cups=[(2, 0)])).holed)

    def test_an_exception_in_a_callback_reaches_the_caller(self):
        self.assertRaises(ZeroDivisionError, loftwire.simulate, 60, 12, world=loftwire.World(lambda x, z: 1 / 0))
        self.assertGreater(loftwire.simulate(**DRIVE).carry_m, 200)


if len(sys.argv) == 1:
    unittest.main()
with open(sys.argv[1]) as lines:
    columns = list(zip(*(map(float, line.split()) for line in lines)))
for conditions in (None, WEATHER):
    batch = loftwire.simulate_batch(*columns, conditions=conditions)
    for figures in zip(batch.carry_m, batch.total_m):
        print(*figures)
