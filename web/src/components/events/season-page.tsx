import { eventsApi, seasonPath } from '../../client/events';
import { pointsWords, type Season } from '../../model/events';
import { counted, DASH, dayWords } from '../../model/format';
import { resultChanges } from '../../state/leaderboards';
import { eventsChanges, historyEdits } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { PrintAndCsv } from '../print/print-and-csv';

/** A season with more events than this is printed across the paper. */
const MOST_EVENTS_UPRIGHT = 10;

/** Events' names are too long to head their columns, so they are numbered, with a key below. */
function Standings({ season: { events, standings } }: { season: Season }) {
  return (
    <>
      <div class="sideways" data-wide={events.length > MOST_EVENTS_UPRIGHT} style={{ '--events': events.length }}>
        <table class="result-table season" aria-label="Standings">
          <thead>
            <tr>
              <th scope="col">Pos</th>
              <th scope="col" class="name">
                Player
              </th>
              <th scope="col">Points</th>
              <th scope="col">Played</th>
              <th scope="col">Wins</th>
              {events.map(({ id, name }, index) => (
                <th key={id} scope="col" title={name}>
                  E{index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ position, player, points, played, wins, by_event }) => (
              <tr key={player} data-leads={position === 1}>
                <td class="muted">{position}</td>
                <th scope="row" class="name">
                  <bdi>{player}</bdi>
                </th>
                <td>{pointsWords(points)}</td>
                <td class="muted">{played}</td>
                <td class="muted">{wins}</td>
                {by_event.map((won, index) => (
                  <td key={index} class="muted">
                    {won === null ? DASH : pointsWords(won)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {standings.length === 0 && <p class="hint">Nobody has finished a card yet.</p>}
      <ul class="season-key">
        {events.map(({ id, name, opens }, index) => (
          <li key={id}>
            <b>E{index + 1}</b> <bdi>{name}</bdi>, {dayWords(opens)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function SeasonPage({ name }: { name: string }) {
  const { answer: season, failure } = useRequest(
    (cancel) => eventsApi.season(name, cancel),
    [name, eventsChanges.value, historyEdits.value, resultChanges.value],
  );
  if (failure) return <p class="card failure">Standings not loaded: {failure}</p>;
  if (!season) return null;
  const extent = `Standings of ${counted(season.events.length, 'event')}`;
  return (
    <section class="card results-page" aria-label={season.name}>
      <header>
        <h2>
          <bdi>{season.name}</bdi>
        </h2>
        <p>{extent}</p>
      </header>
      <div class="row">
        <PrintAndCsv title={season.name} lines={[extent]} path={seasonPath(name)}>
          <Standings season={season} />
        </PrintAndCsv>
      </div>
      <Standings season={season} />
    </section>
  );
}
