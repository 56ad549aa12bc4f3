import { Vector3 } from 'three';
import { sampleAt } from '../../model/path';
import { netHit } from '../../model/shot';
import type { Knot, Path } from '../../model/wire';
import type { HeightField } from '../land/height-field';

export interface TrackPoint {
  t: number;
  place: Vector3;
}

const steps = 360;
/** A ball that rolls this high after meeting a net or a building is on its roof. */
const perchedM = 0.7;

/** A shot's path, laid on the ground as it is drawn, which is a little coarser than the server's. */
export class Track {
  readonly start: Vector3;
  readonly duration: number;
  /** When the first flight ends. */
  readonly touchT: number;
  readonly points: TrackPoint[];
  /** Whether the ball stays low and near, so that the cameras should come close. */
  readonly isPutt: boolean;
  /** Where the ball first meets a net, if it does. */
  readonly netted: TrackPoint | undefined;
  private readonly knots: Knot[];
  private readonly mayPerch: boolean;

  constructor(
    path: Path,
    private readonly heightField: HeightField,
  ) {
    const { knots } = path;
    const hit = netHit(path);
    this.knots = knots;
    this.netted = hit && { t: hit.t, place: new Vector3(...hit.pos) };
    this.mayPerch = path.events.some(({ kind }) => kind === 'net' || kind === 'building');
    this.duration = knots.at(-1)?.t ?? 0;
    this.touchT = knots.find((knot) => knot.phase !== 'flight')?.t ?? this.duration;
    const even = (from: number, to: number) =>
      Array.from({ length: steps }, (_, i) => from + ((to - from) * i) / steps);
    const times = new Set([...even(0, this.touchT), ...even(this.touchT, this.duration), ...knots.map(({ t }) => t)]);
    this.points = [...times].sort((a, b) => a - b).map((t) => ({ t, place: this.at(t) }));
    this.start = this.at(0);
    this.isPutt = this.points.every(
      ({ place }) => place.distanceTo(this.start) < 40 && place.y - heightField.heightAt(place.x, place.z) < 0.25,
    );
  }

  /** The ball's lowest point at time `t`. */
  at(t: number): Vector3 {
    const [x, y, z] = sampleAt(this.knots, t);
    const ground = this.heightField.heightAt(x, z);
    const grounded = t === 0 || t === this.touchT || this.knots.filter((knot) => knot.t <= t).at(-1)?.phase === 'roll';
    const perched = this.mayPerch && y > ground + perchedM;
    return new Vector3(x, grounded && !perched ? ground : Math.max(y, ground), z);
  }
}
