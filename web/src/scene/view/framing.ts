import { Box3, MathUtils, Vector3 } from 'three';
import type { CameraName } from '../interface';
import type { Relief } from '../land/relief';
import type { Track } from '../marks/track';
import { blend, direction, type Pose } from './pose';

/** What the cameras have to show. */
export interface Action {
  relief: Relief;
  /** Radians to the right of downrange. */
  aim: number;
  putting: boolean;
  /** The ball is a football. */
  kicking: boolean;
  /** Where the stroke is played from. */
  origin: Vector3;
  /** On a course, the hole's line of play, which ends at the pin. */
  route: Vector3[] | null;
  /** Where the bay aims. */
  target: Vector3;
  /** The corners of a goal or a net target that is played at. It is framed in the target's place. */
  nets: Vector3[];
  track: Track | undefined;
  /** Seconds into the track. */
  t: number;
  ball: Vector3;
  /** The view's width over its height. */
  aspect: number;
}

const { clamp, degToRad, smoothstep } = MathUtils;
const eyeHeightM = 1.7;
const usualSpread = Math.tan(degToRad(24));

/** The share of the width that panels leave clear: they stand at the sides only of a wide view. */
function clearWidth(aspect: number): number {
  return aspect > 1 ? 0.4 : 0.86;
}

function marksOf({ nets, target }: Action): Vector3[] {
  return nets.length > 0 ? nets : [target];
}

function placesOf(action: Action): Vector3[] {
  const { origin, track, nets } = action;
  return [origin, ...(track ? [...nets, ...track.points.map(({ place }) => place)] : marksOf(action))];
}

/** Turns an offset into a camera's own axes: x to its right, y up its picture, and z ahead of it. */
function seenFrom(bearing: number, pitch: number): (offset: Vector3) => Vector3 {
  const ahead = direction(bearing, pitch);
  const right = direction(bearing + Math.PI / 2);
  const up = right.clone().cross(ahead);
  return (offset) => new Vector3(offset.dot(right), offset.dot(up), offset.dot(ahead));
}

/** Stands back from `places` until they all fit the clear part of the picture. */
function fit(action: Action, places: Vector3[], bearing: number, pitchDeg: number, leastM: number): Pose {
  const pitch = degToRad(pitchDeg);
  const focus = new Box3().setFromPoints(places).getCenter(new Vector3());
  const see = seenFrom(bearing, pitch);
  const across = usualSpread * action.aspect * clearWidth(action.aspect) * 0.94;
  const upwards = usualSpread * (action.aspect > 1 ? 0.74 : 0.5);
  const distanceM = places.reduce((most, place) => {
    const { x, y, z } = see(place.clone().sub(focus));
    return Math.max(most, Math.abs(x) / across - z, Math.abs(y) / upwards - z);
  }, leastM);
  return { focus, bearing, pitch, distanceM, spread: usualSpread };
}

/** How far behind the ball and how high the eye is, and the least that it sees above the horizon. */
function stand({ origin, target, route, putting, kicking, nets }: Action): {
  backM: number;
  upM: number;
  skyDeg: number;
} {
  // A longer lens from farther back brings a goal closer.
  if (nets.length > 0 || (kicking && !route && !putting)) return { backM: 9, upM: eyeHeightM, skyDeg: 9 };
  if (!route) return { backM: putting ? 2.6 : 6.5, upM: eyeHeightM, skyDeg: putting ? 9 : 28 };
  // A hole is read from a little higher than a range, and a putt from closer the shorter it is.
  const reachM = origin.distanceTo(target);
  const upM = Math.min(1.5 + 0.11 * reachM, 4.8);
  return { backM: Math.min(1.9 + 0.19 * reachM, 12), upM, skyDeg: clamp(6 + reachM / 5, 7, 15) };
}

/** The eye stays behind the ball. The lens widens only for a shot that would otherwise leave the picture. */
function golfer(action: Action): Pose {
  const { origin, aim, aspect, putting, relief, route } = action;
  const { backM, upM, skyDeg } = stand(action);
  const eye = direction(aim).multiplyScalar(-backM).add(origin);
  eye.y = Math.max(relief.heightAt(eye.x, eye.z), origin.y - 0.5) + upM;
  const rises = placesOf(action).map((place) => {
    const { x, y, z } = place.clone().sub(eye);
    return Math.atan2(y, Math.hypot(x, z));
  });
  const lowest = Math.min(...rises) - degToRad(aspect > 1 ? (route ? 8 : 5) : 17);
  const highest = Math.max(degToRad(skyDeg), Math.max(...rises) + degToRad(aspect > 1 ? 4 : 10));
  const pitch = (lowest + highest) / 2;
  const see = seenFrom(aim, pitch);
  const widest = placesOf(action).reduce((most, place) => {
    const { x, z } = see(place.clone().sub(eye));
    return Math.max(most, Math.abs(x) / Math.max(z, 1));
  }, 0);
  const forHeight = Math.tan((highest - lowest) / 2);
  const spread = Math.max(forHeight, Math.min(Math.max(widest, 0.2) / (aspect * clearWidth(aspect)), 1.5 * forHeight));
  const distanceM = putting ? 6 : 40;
  return { focus: eye.addScaledVector(direction(aim, pitch), distanceM), bearing: aim, pitch, distanceM, spread };
}

/** From behind, a pocket has no depth. This is how far round a camera goes to see one, on the side nearer the middle. */
function aslant({ origin, aim }: Action, hit: Vector3): number {
  return degToRad(seenFrom(aim, 0)(hit.clone().sub(origin)).x > 0 ? 52 : -52);
}

/** It closes in and swings round before the ball meets a net, and makes up its own lag so as to be there in time. */
function follow(action: Action): Pose {
  const { aim, ball, putting, kicking, track, t } = action;
  const pitch = degToRad(putting ? -20 : -11);
  const distanceM = putting ? 3 : kicking ? 8 : 20;
  const behind = { focus: ball.clone(), bearing: aim + 0.08, pitch, distanceM, spread: usualSpread };
  if (putting || !track?.netted) return behind;
  const beside = {
    ...behind,
    focus: track.at(t + 0.38),
    bearing: aim + aslant(action, track.netted.place),
    distanceM: 8,
  };
  return blend(behind, beside, smoothstep(t - track.netted.t, -1.3, -0.5));
}

/** From beyond the finish and to one side, looking back at the ball as it comes down. A net is seen from in front. */
function landing(action: Action): Pose {
  const { origin, track, nets, aim, putting } = action;
  const hit = track?.netted?.place;
  if (hit) return fit(action, [hit, track.at(track.duration), ...nets], aim + aslant(action, hit), -9, 8);
  const places = track ? [track.at(0.93 * track.touchT), track.at(track.duration)] : marksOf(action);
  const finish = putting ? places.slice(-1) : places;
  const leastM = putting ? 3 : clamp((places[0]?.distanceTo(origin) ?? 0) / 3, 10, 34);
  return fit(action, finish, aim + degToRad(205), -13, leastM);
}

/** High enough to see over the trees. */
function side(action: Action): Pose {
  return fit(action, placesOf(action), action.aim - Math.PI / 2, -19, action.putting ? 3 : 12);
}

/** On a course it shows the whole hole until the green is near, and does not turn with the aim. */
function overhead(action: Action): Pose {
  const { origin, route, putting } = action;
  const pin = route?.at(-1);
  if (!route || !pin) {
    const short = putting || action.track?.netted !== undefined || (action.kicking && action.track !== undefined);
    return fit(action, [...placesOf(action), ...(short ? [] : marksOf(action))], action.aim, -89, putting ? 4 : 30);
  }
  const shown = origin.distanceTo(pin) > 70 ? route : [origin, pin];
  const { x, z } = pin.clone().sub(shown[0] ?? origin);
  const places = [origin, ...shown, ...(action.track ? placesOf(action) : [])];
  return fit(action, places, Math.atan2(z, x), -89, putting ? 7 : 60);
}

/** Where the free camera starts, if it is chosen by name. */
function free(action: Action): Pose {
  return fit(action, placesOf(action), action.aim - degToRad(22), -17, action.putting ? 4 : 30);
}

export const framings: Record<CameraName, (action: Action) => Pose> = { golfer, follow, landing, side, overhead, free };
