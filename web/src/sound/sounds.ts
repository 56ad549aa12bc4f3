// What each sound is made of. Nothing is recorded: a sound is a few tones and bursts of filtered noise that die away.

export interface Voice {
  source: 'tone' | 'noise';
  /** The pitch of a tone, or the middle of a noise's band. It slides to `toHz`, if that is given. */
  hz: number;
  toHz?: number;
  gain: number;
  /** How long it takes to die away. */
  lengthS: number;
  delayS?: number;
  /** How long it takes to swell. Without this it starts with a click. */
  attackS?: number;
}

const tone = (hz: number, gain: number, lengthS: number, more?: Partial<Voice>): Voice => ({
  source: 'tone',
  hz,
  gain,
  lengthS,
  ...more,
});
const noise = (hz: number, gain: number, lengthS: number, more?: Partial<Voice>): Voice => ({
  source: 'noise',
  hz,
  gain,
  lengthS,
  ...more,
});

/** The ball meets the liner of the cup, and rattles at its bottom. */
const rattle = [0, 0.11, 0.19, 0.25, 0.29].flatMap((delayS, knock) => [
  tone(knock % 2 ? 760 : 620, 0.5 * 0.66 ** knock, 0.11, { delayS }),
  noise(2100, 0.5 * 0.66 ** knock, 0.03, { delayS }),
]);

export const SOUNDS = {
  wood: [noise(3800, 1, 0.05), tone(2950, 0.3, 0.16), tone(4400, 0.16, 0.11), tone(420, 0.4, 0.06, { toHz: 180 })],
  iron: [
    noise(2600, 1, 0.04),
    tone(1500, 0.35, 0.05),
    tone(260, 0.4, 0.06, { toHz: 130 }),
    noise(900, 0.3, 0.2, { delayS: 0.015 }),
  ],
  putter: [tone(1150, 0.5, 0.06), tone(2300, 0.15, 0.04), noise(2400, 0.4, 0.02)],
  kick: [tone(170, 0.9, 0.16, { toHz: 70 }), noise(700, 0.7, 0.06)],
  shortGrass: [tone(150, 0.7, 0.1, { toHz: 75 }), noise(600, 0.45, 0.05)],
  green: [tone(200, 0.75, 0.08, { toHz: 105 }), noise(900, 0.25, 0.03)],
  longGrass: [tone(110, 0.35, 0.09, { toHz: 65 }), noise(2600, 0.35, 0.2, { attackS: 0.015 })],
  sand: [noise(1300, 0.6, 0.26, { toHz: 3400, attackS: 0.01 }), tone(95, 0.4, 0.08)],
  path: [tone(1750, 0.45, 0.04), noise(3400, 0.8, 0.025)],
  leaves: [0, 0.05, 0.13].map((delayS, rustle) => noise(4600 - 900 * rustle, 0.42, 0.24, { delayS, attackS: 0.025 })),
  trunk: [tone(520, 0.7, 0.11, { toHz: 440 }), tone(930, 0.35, 0.07), noise(1600, 0.6, 0.03)],
  building: [tone(240, 0.6, 0.13), noise(1900, 0.9, 0.05), noise(1500, 0.15, 0.08, { delayS: 0.12 })],
  flagstick: [tone(1320, 0.45, 0.2), tone(2150, 0.25, 0.13), noise(3200, 0.4, 0.02)],
  post: [tone(610, 0.45, 0.6), tone(1680, 0.28, 0.4), tone(3290, 0.12, 0.25), noise(2500, 0.5, 0.02)],
  net: [noise(1100, 0.55, 0.3, { toHz: 450, attackS: 0.02 })],
  splash: [
    tone(240, 0.5, 0.13, { toHz: 720 }),
    noise(1100, 0.7, 0.55, { toHz: 3200, attackS: 0.02 }),
    tone(800, 0.12, 0.06, { toHz: 1500, delayS: 0.24 }),
    tone(1000, 0.08, 0.05, { toHz: 1900, delayS: 0.37 }),
  ],
  cup: rattle,
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;
