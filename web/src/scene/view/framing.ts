import { Box3, MathUtils, Vector3 } from 'three';
import type { CameraName } from '../interface';
import type { Relief } from '../land/relief';
import type { Track } from '../marks/track';
import { direction, type Pose } from './pose';

/** What the cameras have to show. */
export interface Action {
  relief: Relief;
  /** Radians to the right of downrange. */
  aim: number;
  putting: boolean;
  /** Where the stroke is played from. */
  origin: Vector3;
  /** On a course, the hole's line of play, which ends at the pin. */
  route: Vector3[] | null;
  /** Where the bay aims. */
  target: Vector3;
  track: Track | undefined;
  ball: Vector3;
  /** The view's width over its height. */
  aspect: number;
}

const { clamp, degToRad } = MathUtils;
const eyeHeightM = 1.7;
const usualSpread = Math.tan(degToRad(24));

/** The share of the width that panels leave clear: they stand at the sides only of a wide view. */
function clearWidth(aspect: number): number {
  return aspect > 1 ? 0.4 : 0.86;
}

function placesOf({ origin, track, target }: Action): Vector3[] {
  return [origin, ...(track?.points.map(({ place }) => place) ?? [target])];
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
function stand({ origin, target, route, putting }: Action): { backM: number; upM: number; skyDeg: number } {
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

function follow({ aim, ball, putting }: Action): Pose {
  const pitch = degToRad(putting ? -20 : -11);
  return { focus: ball.clone(), bearing: aim + 0.08, pitch, distanceM: putting ? 3 : 20, spread: usualSpread };
}

/** From beyond the finish and to one side, looking back at the ball as it comes down. */
function landing(action: Action): Pose {
  const { origin, track, target, aim, putting } = action;
  const places = track ? [track.at(0.93 * track.touchT), track.at(track.duration)] : [target];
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
  const { origin, route, putting, target } = action;
  const pin = route?.at(-1);
  if (!route || !pin) {
    return fit(action, [...placesOf(action), ...(putting ? [] : [target])], action.aim, -89, putting ? 4 : 30);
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
