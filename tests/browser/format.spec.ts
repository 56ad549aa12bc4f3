import { expect, test } from '@playwright/test';
import { clubMark, clubName } from '../../web/src/model/clubs';
import { fixed, inWords, measure, sided, windWords } from '../../web/src/model/format';
import { fromAimLine, sampleAt } from '../../web/src/model/path';
import { roundScale } from '../../web/src/model/scale';
import type { Knot } from '../../web/src/model/wire';

test('what is missing is a dash, and zero has no sign', () => {
  expect([undefined, NaN, -0.04, -1.26].map((value) => fixed(value, 1))).toEqual(['–', '–', '0.0', '−1.3']);
});

test('sides are letters', () => {
  expect([-2.5, 2.5, -0.01, undefined].map((value) => inWords(sided(value, '°')))).toEqual([
    '2.5° L',
    '2.5° R',
    '0.0°',
    '–',
  ]);
});

test('units convert', () => {
  const figures = [measure(91.44, 'yd'), measure(3.048, 'ft'), measure(44.704, 'mph'), measure(10, 'km/h')];
  expect(figures.map(inWords)).toEqual(['100.0 yd', '10.0 ft', '100.0 mph', '36.0 km/h']);
});

test('winds and clubs have the names that golfers use', () => {
  expect([0, 90, -90, 180, 350].map((from_deg) => windWords({ speed_mps: 3, from_deg }))).toEqual([
    'Into',
    'Off right',
    'Off left',
    'Helping',
    'Into',
  ]);
  expect(['DR', 'W3', 'I7'].map(clubName)).toEqual(['Driver', '3 wood', '7 iron']);
  expect(['DR', 'W3', 'I7'].map(clubMark)).toEqual(['DR', '3W', '7i']);
});

test('a scale ends on a round number', () => {
  expect(roundScale(283, 7)).toEqual({ end: 300, ticks: [50, 100, 150, 200, 250, 300] });
  expect(roundScale(0, 7)).toEqual({ end: 1, ticks: [1] });
});

test('a path reproduces a parabola, and waits at its ends', () => {
  const knot = (t: number): Knot => ({
    t,
    pos: [3 * t, 10 * t - 5 * t * t, 0],
    vel: [3, 10 - 10 * t, 0],
    spin_rpm: 0,
    spin_axis: [0, 0, 0],
    phase: 'flight',
  });
  expect([-1, 0.5, 9].map((t) => sampleAt([knot(0), knot(2)], t))).toEqual([0, 0.5, 2].map((t) => knot(t).pos));
  expect(fromAimLine([10, 0], 30)[1]).toBeCloseTo(-5);
});
