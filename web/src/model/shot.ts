import { PUTTER } from './clubs';
import { fromMiddle } from './nets';
import { fromAimLine, sampleAt } from './path';
import type { Outcome, Panel, Path, SoftBody, Strike, Vec3 } from './wire';

/** A shot as this display knows it. Its path and outcome arrive a moment after the strike. */
export interface Shot {
  strike: Strike;
  path?: Path;
  outcome?: Outcome;
  /** The nets that stood when it was hit, and how they and a soft shell moved. */
  panels?: Panel[];
  bodies?: SoftBody[];
  /** The bay's shot before this one. It may yet be found to be a ghost, once this one has been hit. */
  previous?: Strike;
  /** performance.now() at the strike. */
  startedAt: number;
}

/** A start so long ago that any shot is at rest. */
export const LONG_AGO = -1e7;

export const isPutt = (shot: Shot | undefined): boolean => shot?.strike.club === PUTTER;

export const netHit = (path: Path | undefined) => path?.events.find(({ kind }) => kind === 'net');

/** A point of a shot, measured from where it was struck. */
export function fromStart({ start = [0, 0, 0] }: Pick<Strike, 'start'>, [x, y, z]: Vec3): Vec3 {
  return [x - start[0], y - start[1], z - start[2]];
}

/** What can be told of a shot at one moment of its playback. */
export interface Progress {
  carry_m: number;
  total_m: number;
  offline_m: number;
  apex_m: number;
  /** The outcome, from the first touch on. */
  landed?: Outcome;
  /** The outcome, once the ball has stopped. */
  rested?: Outcome;
  /** From the moment that the ball meets a net. */
  net?: {
    goal: boolean;
    /** If the net came before the ground. */
    free_carry_m?: number;
    /** If it is a net target. */
    off_middle_m?: number;
  };
}

function netResult({ path, panels = [] }: Shot, { goal, carry_m, free_carry_m }: Outcome): Progress['net'] {
  const hit = netHit(path);
  const misses = panels.flatMap((panel) => (hit && panel.shape === 'target' ? (fromMiddle(panel, hit.pos) ?? []) : []));
  return {
    goal: goal === true,
    free_carry_m: free_carry_m === carry_m ? undefined : free_carry_m,
    off_middle_m: misses[0],
  };
}

/** Distances follow the ball, and each locks on the server's figure when its moment comes. */
export function progressAt(shot: Shot, t: number): Progress | undefined {
  const { outcome, path, strike } = shot;
  if (!outcome) return undefined;
  const resting = !path || t >= (path.knots.at(-1)?.t ?? 0);
  const landed = resting || t >= outcome.hang_s;
  const [x, y, z] = fromStart(strike, resting ? outcome.rest : sampleAt(path.knots, t));
  const distance = Math.hypot(x, z);
  const [, offline] = fromAimLine([x, z], strike.aim_deg);
  const rising = !landed && t < (path.events.find((event) => event.kind === 'apex')?.t ?? 0);
  return {
    carry_m: landed ? outcome.carry_m : Math.min(distance, outcome.carry_m),
    total_m: resting ? outcome.total_m : distance,
    // A putt touches down at once, so its miss is where it stops.
    offline_m: landed && !isPutt(shot) ? outcome.offline_m : offline,
    apex_m: rising ? Math.min(y, outcome.apex_m) : outcome.apex_m,
    landed: landed ? outcome : undefined,
    rested: resting ? outcome : undefined,
    net: resting || t >= (netHit(path)?.t ?? Infinity) ? netResult(shot, outcome) : undefined,
  };
}
