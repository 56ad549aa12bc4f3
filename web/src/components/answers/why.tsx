import { useEffect } from 'preact/hooks';
import { ghostWords, missSpans, missWords, whole, type Miss } from '../../model/answers';
import { inWords, sided } from '../../model/format';
import { isPutt, progressAt, type Shot } from '../../model/shot';
import type { Hand } from '../../model/wire';
import { explaining, ghost, toggleWhy, useAnswer } from '../../state/answers';
import { units } from '../../state/preferences';
import { seesBay, seesShot } from '../../state/privacy';
import { bayId, shot } from '../../state/server-state';
import { ClubPicture } from '../club/club-picture';
import { EstimateMark } from '../club/estimate-mark';
import { Tool } from '../controls/tool';
import { usePlayback } from '../shot/playback';
import { OverheadMap } from '../shot/plots';
import { Remarks } from './remarks';

/** The bars span at least this many tenths of a unit, so that a small miss looks small. */
const LEAST_SPAN = 50;

/** Each bar starts where the one above it ends. */
function Causes({ miss }: { miss: Miss }) {
  const unit = units.value.distance;
  const spans = missSpans(miss, unit);
  const ends = [0, ...spans.map(({ to }) => to)];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const at = (value: number) => 50 + (92 * (value - (least + most) / 2)) / Math.max(most - least, LEAST_SPAN);
  const windCarry = whole(Math.abs(miss.wind_carry_m), unit);
  return (
    <>
      <p class="verdict">
        {missWords(miss)}
        {windCarry !== '0' && ` The wind ${miss.wind_carry_m < 0 ? 'cost' : 'added'} ${windCarry} ${unit}.`}
      </p>
      <dl class="causes">
        {spans.map(({ name, from, to }) => (
          <div key={name} data-cause={name}>
            <dt>{name}</dt>
            <dd class="span" aria-hidden="true" style={{ '--aim': `${at(0)}%` }}>
              <i
                data-side={sided(to - from, '').side}
                style={{ left: `${at(Math.min(from, to))}%`, width: `${Math.abs(at(to) - at(from))}%` }}
              />
            </dd>
            <dd class="amount">{inWords(sided((to - from) / 10, unit))}</dd>
          </div>
        ))}
      </dl>
      {miss.ghost && <p class="ghost-key">{ghostWords(miss.ghost, unit)}</p>}
    </>
  );
}

function Delivery({ club, hand }: { club: NonNullable<Miss['club']>; hand: Hand }) {
  return (
    <div class="delivery">
      <ClubPicture club={club} hand={hand} />
      <p>
        {club.estimated && <EstimateMark />} {club.text}
      </p>
    </div>
  );
}

function Explained({ question, flown, plotted }: { question: object; flown: Shot; plotted?: boolean }) {
  const { answer, failure } = useAnswer('why', question, flown.strike.club_data);
  const path = answer?.ghost?.path ?? null;
  useEffect(() => {
    ghost.value = path;
    return () => void (ghost.value = null);
  }, [path]);
  return (
    <section class="panel answer why" aria-label="Why did it go there?">
      <div>
        <h3 class="label">Why did it go there?</h3>
        {answer && <Causes miss={answer} />}
        {answer?.club && <Delivery club={answer.club} hand={flown.strike.hand} />}
        <Remarks failure={failure} />
      </div>
      {plotted && <OverheadMap shot={flown} targetM={0} />}
    </section>
  );
}

export function StoredWhy({ stored }: { stored: Shot }) {
  const { shot_id } = stored.strike;
  return isPutt(stored) ? null : <Explained key={shot_id} question={{ shot_id }} flown={stored} plotted />;
}

function OnceAtRest({ last, plotted }: { last: Shot; plotted?: boolean }) {
  const t = usePlayback(last);
  if (!progressAt(last, t)?.rested) return null;
  // The bay knows its own last shot even while the store does not.
  const { bay, replay_of, shot_id } = last.strike;
  return <Explained key={shot_id} question={{ bay, shot_id: replay_of }} flown={last} plotted={plotted} />;
}

export function LastWhy({ plotted }: { plotted?: boolean }) {
  const last = shot.value;
  return explaining.value && last && !isPutt(last) && seesShot(last.strike) ? (
    <OnceAtRest last={last} plotted={plotted} />
  ) : null;
}

export function WhyTool() {
  if (!seesBay(bayId.value ?? '')) return null;
  return <Tool icon="why" label="Why" pressed={explaining.value} onClick={toggleWhy} />;
}
