import type { ComponentChildren } from 'preact';
import { clubKey, PUTTER } from '../../model/clubs';
import { counted, DASH } from '../../model/format';
import type { ClubStats, Spread } from '../../model/history';
import { QUANTITIES, withoutUnit, type QuantityId } from '../../model/quantities';
import { units } from '../../state/preferences';
import { EstimateMark } from './estimate-mark';

export const DISTANCE_COLUMNS: QuantityId[] = ['carry_m', 'total_m', 'offline_m', 'speed_mps'];
export const FLIGHT_COLUMNS: QuantityId[] = ['launch_deg', 'spin_rpm', 'apex_m', 'descent_deg'];
export const CLUB_COLUMNS: QuantityId[] = [
  'club_speed_mps',
  'smash',
  'path_deg',
  'face_deg',
  'face_to_path_deg',
  'attack_deg',
];

type Spreads = Partial<Record<QuantityId, (Spread & { count?: number }) | null>>;

const measuredOf = (club: ClubStats): Spreads => ({ ...club, ...club.measured });
const estimatedOf = (club: ClubStats): Spreads => club.estimated ?? {};

/** Those of the columns in which some club has a figure. */
export const filledColumns = (columns: QuantityId[], clubs: ClubStats[]): QuantityId[] =>
  columns.filter((id) => clubs.some((club) => measuredOf(club)[id] ?? estimatedOf(club)[id]));

export const hasEstimates = (clubs: ClubStats[]): boolean =>
  clubs.some((club) => Object.values(estimatedOf(club)).some(Boolean));

interface CellProps {
  id: QuantityId;
  club: ClubStats;
  putts: boolean;
}

/** The measured figure, and under it the estimate for the other shots. */
function Cell({ id, club, putts }: CellProps) {
  const figure = (value: number) => QUANTITIES[id].figure(value, units.value, putts);
  const line = (spread: Spreads[QuantityId], estimated: boolean) => {
    if (!spread) return null;
    const { mean, sd, count = club.count } = spread;
    return (
      <div title={counted(count, 'shot')}>
        {estimated && <EstimateMark />} {withoutUnit(figure(mean))}{' '}
        <small>{count > 1 && `± ${figure(sd).digits}`}</small>
      </div>
    );
  };
  const [measured, estimated] = [measuredOf(club)[id], estimatedOf(club)[id]];
  return (
    <td data-quantity={id}>
      {line(measured, false)}
      {line(estimated, true)}
      {!measured && !estimated && (
        <div>
          {DASH} <small />
        </div>
      )}
    </td>
  );
}

interface Props {
  label: string;
  clubs: ClubStats[];
  columns: QuantityId[];
  heading: (club: ClubStats) => ComponentChildren;
}

/** Each club's average ± standard deviation. */
export function FigureTable({ label, clubs, columns, heading }: Props) {
  const putts = clubs.every(({ club }) => club === PUTTER);
  return (
    <div class="sideways figure-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Club</th>
            <th scope="col">Shots</th>
            {columns.map((id) => {
              const { unit } = QUANTITIES[id].figure(0, units.value, putts);
              return (
                <th key={id} scope="col">
                  {QUANTITIES[id].label}
                  {unit && <span class="column-unit">, {unit}</span>}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {clubs.map((club) => (
            <tr key={clubKey(club)}>
              <th scope="row">{heading(club)}</th>
              <td>{club.count}</td>
              {columns.map((id) => (
                <Cell key={id} id={id} club={club} putts={putts} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function EstimateKey() {
  return (
    <p class="note">
      <EstimateMark /> is worked out from the ball, for shots where the monitor did not measure it. Estimates and
      measurements are never averaged together.
    </p>
  );
}
