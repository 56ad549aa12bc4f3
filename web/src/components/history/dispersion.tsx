import { scaleLinear } from 'd3-scale';
import { useState } from 'preact/hooks';
import { clubKey, clubMark } from '../../model/clubs';
import { counted, sentence } from '../../model/format';
import type { ClubStats, Ellipse, Reach, Spot } from '../../model/history';
import { fromSi, type Unit } from '../../model/units';
import type { Place } from '../../model/wire';
import { openShot } from '../../state/history-commands';
import { units } from '../../state/preferences';
import { Choice } from '../controls/choice';
import { clubColour, ClubTag } from './club-colour';
import { Section } from './section';
import { useSize, type Size } from './size';

const REACHES: Reach[] = ['carry', 'total'];
/**
 * At most this many dots are drawn, since more would hide one another and slow a phone. The ellipses still count every
 * shot.
 */
const MOST_DOTS = 2000;
/** How far from a dot a tap may fall. */
const TAP_EM = 2;

type Ring = Ellipse & { club: ClubStats };

/** The label is cut short, so that the mark does not cover the shots. */
const MARK_LETTERS = 12;

/** A label is added only where it tells two clubs of a kind apart. */
function markOf({ club, club_label: label }: ClubStats, rings: Ring[]): string {
  const alone = club !== null && rings.filter((ring) => ring.club.club === club).length === 1;
  const short = label.length > MARK_LETTERS ? `${label.slice(0, MARK_LETTERS - 1).trim()}…` : label;
  return [club && clubMark(club), !alone && short].filter(Boolean).join(' ');
}

/** The corners of the box around an ellipse. */
function corners({ centre: [x, z], major_m, minor_m, angle_deg }: Ellipse): Place[] {
  const [cos, sin] = [Math.cos((angle_deg * Math.PI) / 180), Math.sin((angle_deg * Math.PI) / 180)];
  const [along, across] = [Math.hypot(major_m * cos, minor_m * sin), Math.hypot(major_m * sin, minor_m * cos)];
  return [
    [x - along, z - across],
    [x + along, z + across],
  ];
}

/** Scales with as many pixels to the unit both ways, which hold these places with the aim line in the middle. */
function overhead(places: Place[], unit: Unit, { width, height, em }: Size) {
  const [left, bottom] = [2.4 * em, height - 1.6 * em];
  const span = Math.max(width - left, 1);
  const lengths = places.map(([along]) => fromSi(along, unit));
  const [near, far] = [Math.min(...lengths), Math.max(...lengths)];
  const widest = Math.max(...places.map(([, right]) => Math.abs(fromSi(right, unit))));
  const pixels = 0.9 * Math.min(bottom / Math.max(far - near, 10), span / Math.max(2 * widest, 10));
  const [halfWidth, halfLength, middle] = [span / pixels / 2, bottom / pixels / 2, (near + far) / 2];
  const x = scaleLinear([-halfWidth, halfWidth], [left, width]);
  const y = scaleLinear([middle - halfLength, middle + halfLength], [bottom, 0]);
  return {
    left,
    bottom,
    // Counts in proportion to the lengths give both axes the same step, and so a square grid.
    columns: x.ticks(span / (4.5 * em)).map((value) => ({ value, at: x(value) })),
    rows: y.ticks(bottom / (4.5 * em)).map((value) => ({ value, at: y(value) })),
    place: ([along, right]: Place) => [x(fromSi(right, unit)), y(fromSi(along, unit))] as const,
    length: (metres: number) => fromSi(metres, unit) * pixels,
  };
}

type Frame = ReturnType<typeof overhead>;

function Grid({ frame: { left, bottom, columns, rows }, size }: { frame: Frame; size: Size }) {
  const inside = (at: number, end: number) => at > size.em && at < end - size.em;
  return (
    <>
      {rows
        .filter(({ value, at }) => value >= 0 && inside(at, size.height))
        .map(({ value, at }) => (
          <g key={value}>
            <path class="grid" d={`M${left} ${at}H${size.width}`} />
            <text x={left - 6} y={at} dy="0.35em" text-anchor="end">
              {value}
            </text>
          </g>
        ))}
      {columns
        .filter(({ at }) => inside(at, size.width))
        .map(({ value, at }) => (
          <g key={value}>
            <path class={value === 0 ? 'grid aim' : 'grid'} d={`M${at} 0V${bottom}`} />
            <text x={at} y={size.height - 4} text-anchor="middle">
              {value === 0 ? 0 : `${Math.abs(value)} ${value < 0 ? 'L' : 'R'}`}
            </text>
          </g>
        ))}
    </>
  );
}

function Dot({ spot, at: [x, y], radius }: { spot: Spot; at: readonly [number, number]; radius: number }) {
  const style = { '--club': clubColour(spot) };
  const span = 2 * radius;
  if (spot.excluded)
    return (
      <path
        class="dot excluded"
        style={style}
        d={`M${x - radius} ${y - radius}l${span} ${span}m0 ${-span}l${-span} ${span}`}
      />
    );
  return <circle class={spot.mishit ? 'dot mishit' : 'dot'} style={style} cx={x} cy={y} r={radius} />;
}

/** Each club's mark at the right edge, level with its ellipse unless that would cover the mark above. */
function ClubMarks({ rings, frame, size }: { rings: Ring[]; frame: Frame; size: Size }) {
  let y = 0;
  const marks = [...rings]
    .sort((a, b) => b.centre[0] - a.centre[0])
    .map(({ club, centre }) => {
      y = Math.max(frame.place(centre)[1], y + size.em);
      return (
        <text
          key={clubKey(club)}
          class="mark"
          style={{ '--club': clubColour(club) }}
          x={size.width - 2}
          y={y}
          dy="0.35em"
        >
          {markOf(club, rings)}
        </text>
      );
    });
  return <g text-anchor="end">{marks}</g>;
}

interface ChartProps {
  clubs: ClubStats[];
  spots: Spot[];
  reach: Reach;
  size: Size;
}

function Chart({ clubs, spots, reach, size }: ChartProps) {
  const rings = clubs.flatMap((club) => (club.ellipse ? [{ club, ...club.ellipse[reach] }] : []));
  const frame = overhead([...spots.map((spot) => spot[reach]), ...rings.flatMap(corners)], units.value.distance, size);

  const openNearest = (event: MouseEvent & { currentTarget: Element }) => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const distances = spots.map((spot) => {
      const [x, y] = frame.place(spot[reach]);
      return Math.hypot(left + x - event.clientX, top + y - event.clientY);
    });
    const least = Math.min(...distances);
    const nearest = spots[distances.indexOf(least)];
    if (nearest && least < TAP_EM * size.em) openShot(nearest.shot_id);
  };

  return (
    <svg role="img" aria-label={`${sentence(reach)} of each shot, from above`} onClick={openNearest}>
      <Grid frame={frame} size={size} />
      {spots.map((spot) => (
        <Dot key={spot.shot_id} spot={spot} at={frame.place(spot[reach])} radius={0.24 * size.em} />
      ))}
      {rings.map(({ club, centre, major_m, minor_m, angle_deg }) => (
        <ellipse
          key={clubKey(club)}
          style={{ '--club': clubColour(club) }}
          rx={frame.length(minor_m)}
          ry={frame.length(major_m)}
          transform={`translate(${frame.place(centre).join(' ')}) rotate(${angle_deg})`}
        />
      ))}
      <ClubMarks rings={rings} frame={frame} size={size} />
    </svg>
  );
}

export function Dispersion({ clubs, shots }: { clubs: ClubStats[]; shots: Spot[] }) {
  const [reach, setReach] = useState<Reach>('carry');
  const [element, size] = useSize();
  const charted = new Set(clubs.map(clubKey));
  const spots = shots.filter((spot) => spot.left_out === null && charted.has(clubKey(spot)));
  return (
    <Section
      title="Dispersion"
      note={`From above, in ${units.value.distance}. Tap a shot to open it.`}
      tools={<Choice label="Show" options={REACHES} chosen={reach} onChoose={setReach} name={sentence} />}
    >
      <div class="chart" ref={element}>
        {size && spots.length > 0 && (
          <Chart clubs={clubs} spots={spots.slice(0, MOST_DOTS)} reach={reach} size={size} />
        )}
      </div>
      <p class="legend">
        {clubs.map((club) => (
          <ClubTag key={clubKey(club)} of={club} />
        ))}
      </p>
      <p class="note">
        An ellipse holds 80% of a club's shots, from five up. A ring is a likely mishit, and a cross is excluded.
        {spots.length > MOST_DOTS && ` The latest ${counted(MOST_DOTS, 'shot')} are drawn.`}
      </p>
    </Section>
  );
}
