import { Box3, MathUtils, Vector3 } from 'three';
import type { BallKind } from '../../model/ball';
import type { CameraName } from '../interface';
import type { HeightField } from '../land/height-field';
import type { Track } from '../marks/track';
import type { Obstacles } from './obstacles';
import { blend, direction, type Pose } from './pose';

/** What the cameras have to show. */
export interface CameraInput {
  heightField: HeightField;
  obstacles: Obstacles;
  /** Whether the golfer's camera leaves its place to go after a long shot. */
  chases: boolean;
  /** Radians to the right of downrange. */
  aim: number;
  putting: boolean;
  ballKind: BallKind;
  /** Where the stroke is played from. */
  origin: Vector3;
  /** On a course, the hole's line of play, which ends at the pin. */
  route: Vector3[] | null;
  /** Where the bay aims. */
  target: Vector3;
  /** The corners of a goal or a net target that is played at. It is framed in the target's place. */
  nets: Vector3[];
  track: Track | undefined;
  /** How many seconds of the track have been played. */
  t: number;
  ball: Vector3;
  /** The view's width over its height. */
  aspect: number;
}

const { clamp, degToRad, lerp, smoothstep } = MathUtils;
const eyeHeightM = 1.7;
const leastChasedM = 35;
const usualSpread = Math.tan(degToRad(24));

/** The share of the width that panels leave clear: they stand at the sides only of a wide view. */
function clearWidth(aspect: number): number {
  return aspect > 1 ? 0.4 : 0.86;
}

function marksOf({ nets, target }: CameraInput): Vector3[] {
  return nets.length > 0 ? nets : [target];
}

function placesOf(input: CameraInput): Vector3[] {
  const { origin, track, nets } = input;
  return [origin, ...(track ? [...nets, ...track.points.map(({ place }) => place)] : marksOf(input))];
}

/** Turns an offset into a camera's own axes: x to its right, y up its picture, and z ahead of it. */
function seenFrom(bearing: number, pitch: number): (offset: Vector3) => Vector3 {
  const ahead = direction(bearing, pitch);
  const right = direction(bearing + Math.PI / 2);
  const up = right.clone().cross(ahead);
  return (offset) => new Vector3(offset.dot(right), offset.dot(up), offset.dot(ahead));
}

/** Stands back from `places` until they all fit the clear part of the picture. */
function fit(input: CameraInput, places: Vector3[], bearing: number, pitchDeg: number, leastM: number): Pose {
  const pitch = degToRad(pitchDeg);
  const focus = new Box3().setFromPoints(places).getCenter(new Vector3());
  const see = seenFrom(bearing, pitch);
  const across = usualSpread * input.aspect * clearWidth(input.aspect) * 0.94;
  const upwards = usualSpread * (input.aspect > 1 ? 0.74 : 0.5);
  const distanceM = places.reduce((most, place) => {
    const { x, y, z } = see(place.clone().sub(focus));
    return Math.max(most, Math.abs(x) / across - z, Math.abs(y) / upwards - z);
  }, leastM);
  return { focus, bearing, pitch, distanceM, spread: usualSpread };
}

/** How far behind the ball and how high the eye is, and the least that it sees above the horizon. */
function stand({ origin, aim, target, route, putting, ballKind, nets, obstacles }: CameraInput): {
  backM: number;
  upM: number;
  skyDeg: number;
} {
  // A longer lens from farther back brings a goal closer.
  if (nets.length > 0) return { backM: 9, upM: eyeHeightM, skyDeg: 9 };
  if (!route) return { ...(putting ? { backM: 2.6, skyDeg: 9 } : ballKind.rangeCamera), upM: eyeHeightM };
  // A hole is read from a little higher than a range, and a putt from closer the shorter it is.
  const reachM = origin.distanceTo(target);
  const upM = Math.min(1.5 + 0.11 * reachM, 4.8);
  const usual = { backM: Math.min(1.9 + 0.19 * reachM, 12), upM, skyDeg: clamp(6 + reachM / 5, 7, 15) };
  // Among trees or by a wall the eye comes down to the player's own, from where the gaps can be judged.
  const behind = (metres: number) => direction(aim).multiplyScalar(-metres).add(origin);
  const walled = (metres: number) => obstacles.heightClearOfBuildings(behind(metres)) > origin.y;
  const cramped = walled(usual.backM) || walled(usual.backM / 2) || (!putting && obstacles.underTree(origin, 3));
  if (!cramped) return usual;
  const backM = [5, 3.5, 2.5].find((metres) => metres <= usual.backM && !walled(metres)) ?? 1.5;
  return { backM, upM: eyeHeightM, skyDeg: 20 };
}

/** The eye stays behind the ball. The lens widens only for a shot that would otherwise leave the picture. */
function behindBall(input: CameraInput): Pose {
  const { origin, aim, aspect, putting, heightField, route } = input;
  const { backM, upM, skyDeg } = stand(input);
  const eye = direction(aim).multiplyScalar(-backM).add(origin);
  eye.y = Math.max(heightField.heightAt(eye.x, eye.z), origin.y - 0.5) + upM;
  const rises = placesOf(input).map((place) => {
    const { x, y, z } = place.clone().sub(eye);
    return Math.atan2(y, Math.hypot(x, z));
  });
  const lowest = Math.min(...rises) - degToRad(aspect > 1 ? (route ? 8 : 5) : 17);
  const highest = Math.max(degToRad(skyDeg), Math.max(...rises) + degToRad(aspect > 1 ? 4 : 10));
  const pitch = (lowest + highest) / 2;
  const see = seenFrom(aim, pitch);
  const widest = placesOf(input).reduce((most, place) => {
    const { x, z } = see(place.clone().sub(eye));
    return Math.max(most, Math.abs(x) / Math.max(z, 1));
  }, 0);
  const forHeight = Math.tan((highest - lowest) / 2);
  const spread = Math.max(forHeight, Math.min(Math.max(widest, 0.2) / (aspect * clearWidth(aspect)), 1.5 * forHeight));
  const distanceM = putting ? 6 : 40;
  return { focus: eye.addScaledVector(direction(aim, pitch), distanceM), bearing: aim, pitch, distanceM, spread };
}

/** Steepens a pose until no rise in the ground hides its focus. */
function overHills(pose: Pose, heightField: HeightField): Pose {
  const pitches = [0.25, 0.5, 0.75, 1].map((share) => {
    const { x, z } = direction(pose.bearing)
      .multiplyScalar(-share * pose.distanceM)
      .add(pose.focus);
    return -Math.atan2(heightField.heightAt(x, z) + share - pose.focus.y, share * pose.distanceM);
  });
  return { ...pose, pitch: Math.min(pose.pitch, ...pitches) };
}

/** How far the golfer's camera has gone after the ball: from 0, where the player stands, to 1. */
export function chaseShare({ chases, track, t }: CameraInput): number {
  if (!chases || !track || track.isPutt || track.at(track.duration).distanceTo(track.start) < leastChasedM) return 0;
  return smoothstep(t, 0.8, clamp(0.8 * track.touchT, 2.2, 4));
}

/** It watches the ball leave from behind. On a course it then flies after a long shot, and closes in as that stops. */
function golfer(input: CameraInput): Pose {
  const { track, t, ball, aim, heightField } = input;
  const share = chaseShare(input);
  if (!track || share === 0) return behindBall(input);
  const settled = smoothstep(t, track.touchT - 1, track.duration);
  // Looking a little ahead makes up for the camera's easing, and a little above shows what lies beyond the ball.
  const focus = track.at(t + 0.25).setY(ball.y + 1.5);
  const chase = { focus, bearing: aim, pitch: degToRad(-13), distanceM: lerp(30, 15, settled), spread: usualSpread };
  return blend(behindBall(input), overHills(chase, heightField), share);
}

/**
 * From behind, a pocket has no depth. This is how far round a camera goes to see one, on the side nearer the middle.
 */
function aslant({ origin, aim }: CameraInput, hit: Vector3): number {
  return degToRad(seenFrom(aim, 0)(hit.clone().sub(origin)).x > 0 ? 52 : -52);
}

/** It closes in and swings round before the ball meets a net, and makes up its own lag so as to be there in time. */
function follow(input: CameraInput): Pose {
  const { aim, ball, putting, ballKind, track, t } = input;
  const pitch = degToRad(putting ? -20 : -11);
  const distanceM = putting ? 3 : ballKind.followM;
  const level = { focus: ball.clone(), bearing: aim + 0.08, pitch, distanceM, spread: usualSpread };
  const behind = input.route ? overHills(level, input.heightField) : level;
  if (putting || !track?.netted) return behind;
  const beside = {
    ...behind,
    focus: track.at(t + 0.38),
    bearing: aim + aslant(input, track.netted.place),
    distanceM: 8,
  };
  return blend(behind, beside, smoothstep(t - track.netted.t, -1.3, -0.5));
}

/** From beyond the finish and to one side, looking back at the ball as it comes down. A net is seen from in front. */
function landing(input: CameraInput): Pose {
  const { origin, track, nets, aim, putting } = input;
  const hit = track?.netted?.place;
  if (hit) return fit(input, [hit, track.at(track.duration), ...nets], aim + aslant(input, hit), -9, 8);
  const places = track ? [track.at(0.93 * track.touchT), track.at(track.duration)] : marksOf(input);
  const finish = putting ? places.slice(-1) : places;
  const leastM = putting ? 3 : clamp((places[0]?.distanceTo(origin) ?? 0) / 3, 10, 34);
  return fit(input, finish, aim + degToRad(205), -13, leastM);
}

/** The side camera stands high enough to see over the trees. */
function side(input: CameraInput): Pose {
  return fit(input, placesOf(input), input.aim - Math.PI / 2, -19, input.putting ? 3 : 12);
}

/** On a course it shows the whole hole until the green is near, and does not turn with the aim. */
function overhead(input: CameraInput): Pose {
  const { origin, route, putting } = input;
  const pin = route?.at(-1);
  if (!route || !pin) {
    const short =
      putting || input.track?.netted !== undefined || (input.ballKind.fliesShort && input.track !== undefined);
    return fit(input, [...placesOf(input), ...(short ? [] : marksOf(input))], input.aim, -89, putting ? 4 : 30);
  }
  const shown = origin.distanceTo(pin) > 70 ? route : [origin, pin];
  const { x, z } = pin.clone().sub(shown[0] ?? origin);
  const places = [origin, ...shown, ...(input.track ? placesOf(input) : [])];
  return fit(input, places, Math.atan2(z, x), -89, putting ? 7 : 60);
}

/** Where the free camera starts, if it is chosen by name. */
function free(input: CameraInput): Pose {
  return fit(input, placesOf(input), input.aim - degToRad(22), -17, input.putting ? 4 : 30);
}

export const framings: Record<CameraName, (input: CameraInput) => Pose> = {
  golfer,
  follow,
  landing,
  side,
  overhead,
  free,
};
