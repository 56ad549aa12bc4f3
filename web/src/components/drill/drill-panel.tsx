import { useState } from 'preact/hooks';
import { SWING_WORDS } from '../../model/answers';
import { clubTitle } from '../../model/clubs';
import {
  drillScoreWords,
  drillShotWords,
  drillTitle,
  FAIRWAY_WIDTH_M,
  lastDrillShot,
  SCORE_UNITS,
  shotCounts,
  stationDistance,
  stationInPlay,
  stationWords,
  type Drill,
  type Station,
} from '../../model/drills';
import { sentence } from '../../model/format';
import { greenSlopeWords } from '../../model/putting';
import { lengthWords } from '../../model/round';
import { drillAtRest, endDrill, sendDrillAction, showResult } from '../../state/drill';
import { notify } from '../../state/notice';
import { units } from '../../state/preferences';
import { isBlocked } from '../../state/repeat-guard';
import { mayControl } from '../../state/server-state';
import { firstTap } from '../controls/double-tap';
import { BayUndo } from '../controls/undo-button';
import { Question } from '../settings/question';
import { Reading } from '../shot/tiles';

function adviceFor(station: Station): string {
  if (station.aim === 'none') return sentence(SWING_WORDS[station.swing]);
  if (station.aim === 'cup') return greenSlopeWords(station);
  return station.aim === 'green' ? 'Any club' : `Fairway ${lengthWords(FAIRWAY_WIDTH_M, units.value)} wide`;
}

const TASKS = { none: 'Hit', green: 'To the pin', cup: 'Putt', fairway: 'Tee shot on a hole of' };

function NextShot({ station }: { station: Station }) {
  const { aim, wanted, shots } = station;
  return (
    <dl class="next-shot">
      <dt class="label">
        {TASKS[aim]} {wanted > 1 && <span>{`Ball ${shots.length + 1} of ${wanted}`}</span>}
      </dt>
      {aim === 'none' ? (
        <dd class="club">
          <bdi>{clubTitle(station)}</bdi>
        </dd>
      ) : (
        <Reading figure={stationDistance(station, units.value)} />
      )}
      <dd class="advice">{adviceFor(station)}</dd>
    </dl>
  );
}

/** What came of the last shot. The line keeps its room, so that the buttons under it stay where they are. */
function LastResult({ drill }: { drill: Drill }) {
  const last = lastDrillShot(drill);
  const scored = last && last.shot.score !== null && drill.unit !== 'putts_holed';
  return (
    <p class="result" role="status" data-tone={last?.shot.holed ? 'good' : 'plain'}>
      <span>{last ? drillShotWords(last.station, last.shot, units.value) : 'No shot yet'}</span>{' '}
      {scored && <b>{drillScoreWords(drill.unit, last.shot.score)}</b>}
    </p>
  );
}

function Buttons({ drill }: { drill: Drill }) {
  const [asking, setAsking] = useState(false);
  const station = stationInPlay(drill);
  const skip = () =>
    station && sendDrillAction('skip', () => notify('Skipped', `${stationWords(station, units.value)}.`, 'done'));
  return (
    <footer>
      <BayUndo />
      {drill.can_skip && (
        <button aria-disabled={isBlocked('skip')} onClick={firstTap(skip)}>
          Skip
        </button>
      )}
      <button onClick={() => setAsking(true)}>End</button>
      {asking && (
        <Question title="End the drill?" action="End the drill" onYes={endDrill} onClose={() => setAsking(false)}>
          The shots so far are kept, but an unfinished drill cannot be resumed or be a personal best.
        </Question>
      )}
    </footer>
  );
}

/** What to hit now, how far the drill has got, and how it is going. */
export function DrillPanel({ drill }: { drill: Drill }) {
  const station = stationInPlay(drill);
  const scored = drillAtRest.value ?? drill;
  const { hit, of } = shotCounts(scored);
  return (
    <section class="panel drill-panel" aria-label="Drill">
      <header>
        <h2>{drillTitle(drill)}</h2>
        <p>
          {hit} of {of}
        </p>
      </header>
      <progress aria-label="Shots hit" value={hit} max={Math.max(of, 1)} />
      {station ? <NextShot station={station} /> : <p class="winner">{drill.is_best ? 'Personal best' : 'Finished'}</p>}
      <LastResult drill={scored} />
      <dl class="drill-scores">
        <div>
          <dt class="label">{SCORE_UNITS[drill.unit].name}</dt>
          <dd>{drillScoreWords(drill.unit, scored.score)}</dd>
        </div>
        <div>
          <dt class="label">{drill.is_best ? 'Was' : 'Best'}</dt>
          <dd>{drillScoreWords(drill.unit, drill.previous_best?.score)}</dd>
        </div>
      </dl>
      {drill.finished ? (
        <footer>
          <button onClick={() => showResult(true)}>Show the result</button>
        </footer>
      ) : (
        mayControl.value && <Buttons drill={drill} />
      )}
    </section>
  );
}
