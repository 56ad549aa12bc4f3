import { clubTitle } from '../../model/clubs';
import { DASH, inWords, measure, plain, sided } from '../../model/format';
import { playerLabel } from '../../model/history';
import { unitWords, type ImportPreview } from '../../model/import';
import { clockWords } from '../../model/time-zones';
import type { ImportDraft } from '../../state/import-draft';
import { units } from '../../state/preferences';

const HEADINGS = ['Ball speed', 'Launch', 'Direction', 'Spin', 'Carry', 'File’s carry'];

/** "Ball speed in km/h, carry in m", for the units that a file could have either way. */
function unitsRead({ table, meanings }: ImportPreview): string {
  const titles = new Map<string, string[]>();
  for (const { meaning, unit } of table?.columns ?? []) {
    const title = meanings.find((other) => other.meaning === meaning)?.title.toLowerCase();
    if (title && unit && unit !== 'deg' && unit !== 'rpm') titles.set(unit, [...(titles.get(unit) ?? []), title]);
  }
  return [...titles].map(([unit, all]) => `${all.slice(0, 2).join(' and ')} in ${unitWords(unit)}`).join('; ');
}

/** The first shots as they would be stored. A wrong unit shows as a carry far from the file's own. */
export function FirstRows({ draft, preview }: { draft: ImportDraft; preview: ImportPreview }) {
  if (preview.rows.length === 0) return null;
  const { distance, speed } = units.value;
  const several = preview.players.length > 1;
  const read = unitsRead(preview);
  return (
    <details open>
      <summary>First shots {read && <span class="note">The file has {read}</span>}</summary>
      <div class="import-table" tabIndex={0} role="group" aria-label="First shots">
        <table>
          <thead>
            <tr>
              <th class="words">Time</th>
              {several && <th class="words">Player</th>}
              <th class="words">Club</th>
              {HEADINGS.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.rows.map(({ time, player, launch, carry_m, monitor_carry_m, ...club }, index) => (
              <tr key={index}>
                <td class="words">
                  {time ? clockWords(time, preview.choices.utc_offsets ?? draft.choices.value.utc_offsets) : DASH}
                </td>
                {several && (
                  <td class="words">
                    <bdi>{playerLabel(player)}</bdi>
                  </td>
                )}
                <td class="words">
                  <bdi>{clubTitle(club)}</bdi>
                </td>
                <td>{inWords(measure(launch.speed_mps, speed))}</td>
                <td>{inWords(plain(launch.vla_deg, '°'))}</td>
                <td>{inWords(sided(launch.hla_deg, '°'))}</td>
                <td>{inWords(plain(launch.spin_rpm, 'rpm', 0))}</td>
                <td>
                  <b>{inWords(measure(carry_m, distance))}</b>
                </td>
                <td>{inWords(measure(monitor_carry_m ?? undefined, distance))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
