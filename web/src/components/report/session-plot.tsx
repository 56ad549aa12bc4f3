import { countedSpots } from '../../model/club-delivery';
import { clubKey } from '../../model/clubs';
import type { ClubStats, Stats } from '../../model/history';
import { units } from '../../state/preferences';
import { ClubMarks, MOST_DOTS } from '../history/dispersion';
import { corners, EllipseOutline, Grid, overhead } from '../charts/overhead-frame';
import type { Size } from '../charts/use-size';

/** Dark enough for white paper. Neighbours differ most, since neighbouring clubs overlap. */
const INKS = ['#c2500a', '#0b6fa8', '#7a6a00', '#7040b8', '#12794a', '#b82a68'];

export const inkOf = (club: ClubStats, clubs: ClubStats[]): string => INKS[clubs.indexOf(club) % INKS.length] ?? '#000';

/** Where each club's shots landed, from above. */
export function SessionPlot({ clubs, stats, size }: { clubs: ClubStats[]; stats: Stats; size: Size }) {
  const keys = new Set(clubs.map(clubKey));
  const spots = countedSpots(stats)
    .filter((spot) => keys.has(clubKey(spot)))
    .slice(0, MOST_DOTS);
  const outlines = clubs.flatMap(({ ellipse }) => (ellipse ? corners(ellipse.carry) : []));
  const frame = overhead([...spots.map(({ carry }) => carry), ...outlines], units.value.distance, size);
  const marks = clubs.map((club) => ({ club, centre: [club.carry_m?.mean ?? 0, 0] as [number, number] }));
  return (
    <svg
      class="landing-plot"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label="Each shot, from above"
    >
      <Grid frame={frame} size={size} />
      {clubs.map((club) => (
        <g key={clubKey(club)} style={{ '--club': inkOf(club, clubs) }}>
          {club.ellipse && <EllipseOutline ellipse={club.ellipse.carry} frame={frame} />}
          {spots
            .filter((spot) => clubKey(spot) === clubKey(club))
            .map(({ shot_id, carry }) => {
              const [x, y] = frame.place(carry);
              return <circle key={shot_id} class="shot" cx={x} cy={y} r={0.2 * size.em} />;
            })}
        </g>
      ))}
      <ClubMarks rings={marks} frame={frame} size={size} colour={(club) => inkOf(club, clubs)} />
    </svg>
  );
}
