import { useState } from 'preact/hooks';
import { clubKey, clubMark } from '../../model/clubs';
import { counted, sentence } from '../../model/format';
import type { ClubStats, Reach, Spot } from '../../model/history';
import type { Place } from '../../model/wire';
import { openShot } from '../../state/history-commands';
import { units } from '../../state/preferences';
import { Choice } from '../controls/choice';
import { clubColour, ClubTag } from './club-colour';
import { corners, EllipseOutline, Grid, overhead, type Frame } from '../charts/overhead-frame';
import { Section } from '../layout/section';
import { useSize, type Size } from '../charts/use-size';

const REACHES: Reach[] = ['carry', 'total'];
/**
 * At most this many dots are drawn, since more would hide one another and slow a phone. The ellipses still count every
 * shot.
 */
export const MOST_DOTS = 2000;
/** How far from a dot a tap may fall. */
const TAP_EM = 2;

interface Ring {
  club: ClubStats;
  centre: Place;
}

/** The label is cut short, so that the mark does not cover the shots. */
const MARK_LETTERS = 12;

/** A label is added only where it tells two clubs of a kind apart. */
function markOf({ club, club_label: label }: ClubStats, rings: Ring[]): string {
  const alone = club !== null && rings.filter((ring) => ring.club.club === club).length === 1;
  const short = label.length > MARK_LETTERS ? `${label.slice(0, MARK_LETTERS - 1).trim()}…` : label;
  return [club && clubMark(club), !alone && short].filter(Boolean).join(' ');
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

interface MarksProps {
  rings: Ring[];
  frame: Frame;
  size: Size;
  colour: (club: ClubStats) => string;
}

/** Each club's mark at the right edge, level with its ellipse unless that would cover the mark above. */
export function ClubMarks({ rings, frame, size, colour }: MarksProps) {
  let y = 0;
  const marks = [...rings]
    .sort((a, b) => b.centre[0] - a.centre[0])
    .map(({ club, centre }) => {
      y = Math.max(frame.place(centre)[1], y + size.em);
      return (
        <text key={clubKey(club)} class="mark" style={{ '--club': colour(club) }} x={size.width - 2} y={y} dy="0.35em">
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
      {rings.map((ring) => (
        <EllipseOutline key={clubKey(ring.club)} ellipse={ring} frame={frame} colour={clubColour(ring.club)} />
      ))}
      <ClubMarks rings={rings} frame={frame} size={size} colour={clubColour} />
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
