// The flight from above and from the side, both along the aim line.
import { kindOf } from '../../model/ball';
import { FAIRWAY_WIDTH_M, type Station } from '../../model/drills';
import { netsAimedAt } from '../../model/nets';
import { duration, fromAimLine, trace } from '../../model/path';
import { roundScale } from '../../model/scale';
import { fromStart, isPutt, netHit, type Shot } from '../../model/shot';
import { NEAR_TARGET_M } from '../../model/target';
import { fromSi, groundUnit, type Unit } from '../../model/units';
import type { BayState, Path, Strike, Vec3 } from '../../model/wire';
import { ghost } from '../../state/answers';
import { units } from '../../state/preferences';
import { usePlayback } from './playback';

const STEPS = 60;

type Point = [x: number, y: number];

/** Points as [along the aim line, up, right of it], in metres. */
interface Flight {
  whole: Vec3[];
  air: Vec3[];
  ground: Vec3[];
}

type Stance = Pick<Strike, 'start' | 'aim_deg'>;

function seenFrom(stance: Stance, point: Vec3): Vec3 {
  const [x, y, z] = fromStart(stance, point);
  const [along, right] = fromAimLine([x, z], stance.aim_deg);
  return [along, y, right];
}

function alongAim(strike: Strike, path: Path, from = 0, to = duration(path)): Vec3[] {
  return trace(path.knots, from, to, STEPS).map((point) => seenFrom(strike, point));
}

function useFlight(shot: Shot | undefined): Flight {
  const t = usePlayback(shot);
  if (!shot?.path) return { whole: [], air: [], ground: [] };
  const { path, strike, outcome } = shot;
  const between = (from: number, to: number) => alongAim(strike, path, from, to);
  const touch = isPutt(shot) ? Infinity : (outcome?.hang_s ?? Infinity);
  return {
    whole: between(0, duration(path)),
    air: between(0, Math.min(t, touch)),
    ground: t > touch ? between(touch, t) : [],
  };
}

function Trail({ flight, place }: { flight: Flight; place: (point: Vec3) => Point }) {
  const line = (points: Vec3[]) => points.map(place).join(' ');
  const mark = (kind: string, point: Vec3 | undefined, radius: number) =>
    point && <circle class={kind} cx={place(point)[0]} cy={place(point)[1]} r={radius} />;
  return (
    <>
      <polyline class="trail" points={line(flight.air)} />
      <polyline class="trail run" points={line(flight.ground)} />
      {mark('touch', flight.ground[0], 8)}
      {mark('ball', flight.ground.at(-1) ?? flight.air.at(-1), 4.5)}
    </>
  );
}

/** An axis in the user's unit that holds all of `metres`, and a function from metres to its pixels. */
function axis(metres: number[], unit: Unit, mostTicks: number, pixels: number) {
  const { end, ticks } = roundScale(fromSi(Math.max(...metres), unit), mostTicks);
  return {
    ticks: ticks.map((value) => ({ value, at: (value / end) * pixels })),
    toPixels: (value: number) => (fromSi(value, unit) / end) * pixels,
  };
}

interface Props {
  shot: Shot | undefined;
  targetM: number;
  /** The bay whose nets are drawn. */
  state?: BayState;
  /** The station of a drill, whose green or fairway is drawn. */
  station?: Station;
}

const stanceOf = ({ shot, state }: Props): Stance =>
  shot?.strike ?? { start: state?.round?.turn?.pos, aim_deg: state?.aim_deg ?? 0 };

/** The corners of each panel, as the points of a flight are given. */
function netsOf(props: Props): Vec3[][] {
  return props.state?.panels.map(({ corners }) => corners.map((corner) => seenFrom(stanceOf(props), corner))) ?? [];
}

function Nets({ nets, place }: { nets: Vec3[][]; place: (point: Vec3) => Point }) {
  return (
    <g class="nets">
      {nets.map((corners, index) => (
        <polygon key={index} points={corners.map(place).join(' ')} />
      ))}
    </g>
  );
}

/**
 * A goal or a net target stands in for the bay's target. A putt, a kick or a netted shot is drawn at its own size,
 * however far off the target is.
 */
function leastLength(props: Props): number {
  const { shot, targetM, state } = props;
  const stance = stanceOf(props);
  const aimedAt = netsAimedAt(state?.panels ?? [], stance.start ?? [0, 0, 0], stance.aim_deg);
  if (aimedAt.length > 0) return 1.1 * Math.max(...aimedAt.map((corner) => seenFrom(stance, corner)[0]));
  const short = isPutt(shot) || kindOf(shot?.strike.ball).fliesShort || netHit(shot?.path) !== undefined;
  return short && targetM > NEAR_TARGET_M ? 1 : targetM;
}

/** The same scale both ways, so that a curve looks as it was. */
export function OverheadMap(props: Props) {
  const [width, height, teeX, teeY] = [360, 400, 180, 384];
  const flight = useFlight(props.shot);
  const aim = props.station?.aim;
  const greenM = props.station && props.state?.conditions.ground.zone?.radius_m;
  const unit = groundUnit(units.value, props.station ? aim === 'cup' : isPutt(props.shot));
  const mended = props.shot && ghost.value ? alongAim(props.shot.strike, ghost.value) : [];
  const reaches = [...flight.whole, ...mended].map(([along, , right]) =>
    Math.max(Math.hypot(along, right), 2.1 * Math.abs(right)),
  );
  const { ticks, toPixels } = axis([greenM ? props.targetM + greenM : leastLength(props), ...reaches], unit, 7, 356);
  const place = ([along, , right]: Vec3): Point => [teeX + toPixels(right), teeY - toPixels(along)];
  return (
    <figure class="panel plot map">
      <figcaption class="label">
        Overhead <span>{unit}</span>
      </figcaption>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The shot from above">
        {ticks.map(({ value, at }) => (
          <g key={value}>
            <circle class="grid" cx={teeX} cy={teeY} r={at} />
            <text
              x={teeX - Math.min(at * 0.62, 140)}
              y={teeY + 7 - Math.sqrt(at ** 2 - Math.min(at * 0.62, 140) ** 2)}
              text-anchor="middle"
            >
              {value}
            </text>
          </g>
        ))}
        <path class="grid aim" d={`M${teeX} ${teeY}V0`} />
        {aim === 'fairway' && (
          <rect
            class="fairway"
            x={teeX - toPixels(FAIRWAY_WIDTH_M / 2)}
            y={teeY - toPixels(props.targetM)}
            width={toPixels(FAIRWAY_WIDTH_M)}
            height={toPixels(props.targetM)}
          />
        )}
        {aim !== 'none' && (
          <g class="target" transform={`translate(${teeX} ${teeY - toPixels(props.targetM)})`}>
            <circle r={greenM ? toPixels(greenM) : 15} />
            <path d="M0 0v-24l14 5-14 5" />
          </g>
        )}
        <Nets nets={netsOf(props)} place={place} />
        {mended.length > 0 && <polyline class="ghost" points={mended.map(place).join(' ')} />}
        <Trail flight={flight} place={place} />
      </svg>
    </figure>
  );
}

/** Height has a scale of its own, or a drive would be a flat line. */
export function SideProfile(props: Props) {
  const [width, height, teeX, top] = [360, 150, 40, 12];
  const flight = useFlight(props.shot);
  const { height: heightUnit } = units.value;
  const lengthUnit = groundUnit(units.value, isPutt(props.shot));
  const length = axis([leastLength(props), ...flight.whole.map(([along]) => along)], lengthUnit, 6, 300);
  const heights = flight.whole.map(([, up]) => up);
  const depth = -Math.min(0, ...heights);
  const nets = netsOf(props).filter((corners) =>
    corners.some(([along]) => along > 0 && length.toPixels(along) < width - teeX),
  );
  const tallest = Math.max(props.shot || nets.length > 0 ? 0.3 : 30, ...heights, ...nets.flat().map(([, up]) => up));
  const teeY = top + (110 * tallest) / (tallest + depth);
  const rise = axis([tallest], heightUnit, 3, teeY - top);
  const place = ([along, up]: Vec3): Point => [teeX + length.toPixels(along), teeY - rise.toPixels(up)];
  return (
    <figure class="panel plot profile">
      <figcaption class="label">
        Side{' '}
        <span>
          {heightUnit} by {lengthUnit}
        </span>
      </figcaption>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The shot from the side">
        {rise.ticks.map(({ value, at }) => (
          <g key={value}>
            <path class="grid" d={`M${teeX} ${teeY - at}H${width}`} />
            <text x={teeX - 7} y={teeY - at + 6} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <path class="turf" d={`M${teeX} ${teeY}H${width}`} />
        {length.ticks.map(({ value, at }) => (
          <text key={value} x={teeX + at} y={height - 3} text-anchor="middle">
            {value}
          </text>
        ))}
        <Nets nets={nets} place={([along, up]) => place([Math.max(along, 0), Math.max(up, -depth), 0])} />
        <Trail flight={flight} place={place} />
      </svg>
    </figure>
  );
}
