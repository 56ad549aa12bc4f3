import { kindOf } from '../model/ball';
import { PUTTER } from '../model/clubs';
import type { Path, ShotEvent, Strike } from '../model/wire';
import type { SoundName } from './sounds';

/** A sound at a moment of a shot. */
export interface Cue {
  sound: SoundName;
  /** Seconds after the strike. */
  t: number;
  /** From 0 to 1. */
  loudness: number;
}

const mostCues = 40;
/** A bounce that is slower than this is not heard. */
const leastBounceMps = 0.8;

const LANDINGS: Partial<Record<string, SoundName>> = {
  green: 'green',
  rough: 'longGrass',
  deep_rough: 'longGrass',
  sand: 'sand',
  path: 'path',
};

const EVENTS: Partial<Record<ShotEvent['kind'], SoundName>> = {
  water: 'splash',
  holed: 'cup',
  net: 'net',
  leaves: 'leaves',
  trunk: 'trunk',
  building: 'building',
  flagstick: 'flagstick',
  post: 'post',
};

const loudnessAt = (speedMps: number, loudestMps: number) => Math.min(0.15 + (0.85 * speedMps) / loudestMps, 1);

/** A monitor may not know the club, so the ball's speed tells a wood from an iron. */
function strikeCue({ club, ball, launch: { speed_mps } }: Strike): Cue {
  if (kindOf(ball).look === 'football') return { sound: 'kick', t: 0, loudness: loudnessAt(speed_mps, 25) };
  if (club === PUTTER || speed_mps < 6) return { sound: 'putter', t: 0, loudness: loudnessAt(speed_mps, 7) };
  return { sound: speed_mps > 58 ? 'wood' : 'iron', t: 0, loudness: loudnessAt(speed_mps, 60) };
}

function eventCues({ kind, t, surface = 'fairway', speed_mps }: ShotEvent): Cue[] {
  const loudness = speed_mps === undefined ? 0.8 : loudnessAt(speed_mps, 28);
  const heardBounce = kind === 'bounce' && (speed_mps ?? 0) >= leastBounceMps;
  const sound = heardBounce ? (LANDINGS[surface] ?? 'shortGrass') : EVENTS[kind];
  return sound ? [{ sound, t, loudness }] : [];
}

/** Returns the sounds of a shot, in order. Of very many, the strike and the last ones are kept. */
export function cuesOf(strike: Strike, { events }: Path): Cue[] {
  return [strikeCue(strike), ...events.flatMap(eventCues).slice(-mostCues)];
}
