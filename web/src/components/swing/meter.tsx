import { useEffect, useState } from 'preact/hooks';
import { clubTitle, PUTTER } from '../../model/clubs';
import { inWords, measure, sentence, sided } from '../../model/format';
import { fillAt, needleAt, PURE } from '../../model/meter';
import { groundUnit } from '../../model/units';
import { changeBay, stepClub } from '../../state/commands';
import { units } from '../../state/preferences';
import { strokeBehind } from '../../state/round';
import {
  barPower,
  chooseTimed,
  phase,
  press,
  reachM,
  setFill,
  shape,
  startLineDeg,
  targetFill,
  timed,
  untimedFill,
} from '../../state/swing';
import { server, type KnownBay } from '../../state/server-state';
import { dialsFor } from '../controls/dials';
import { useShortcuts, type Shortcut } from '../controls/keys';
import { Lock } from '../controls/locks';
import { Select } from '../controls/select';
import { Stepper, Steps } from '../controls/stepper';

const SPACE: Shortcut[] = [{ keys: ['Space'], does: 'Swing', run: press }];
const MOST_AIM_DEG = 15;
const PROMPTS = { rest: 'Swing', power: 'Set the power', strike: 'Strike' };

const percent = (share: number) => `${100 * share}%`;

/** Renders the calling component again on every frame while the meter runs. */
function useReading(): { fill?: number; needle?: number } {
  const [, setFrame] = useState(0);
  const now = phase.value;
  useEffect(() => {
    if (now.name === 'rest') return;
    const frame = requestAnimationFrame(setFrame);
    return () => cancelAnimationFrame(frame);
  });
  if (!timed.value) return { fill: untimedFill.value };
  if (now.name === 'rest') return now;
  const ms = performance.now() - now.since;
  return now.name === 'power' ? { fill: fillAt(ms) } : { fill: now.fill, needle: needleAt(ms) };
}

function Bars({ putting }: { putting: boolean }) {
  const { fill, needle } = useReading();
  const unit = groundUnit(units.value, putting);
  const distance = (share: number) =>
    inWords(measure(reachM.value && share * barPower.value * reachM.value, unit, putting && unit === 'm' ? 1 : 0));
  const power = fill === undefined ? '' : `${Math.round(100 * fill * barPower.value)}% · ${distance(fill)}`;
  return (
    <div class="bars">
      <p>
        <span class="label">Power</span> <b>{power}</b> <span>{distance(1)}</span>
      </p>
      <div class="power" style={{ '--fill': percent(fill ?? 0) }}>
        {targetFill.value <= 1 && <i title="The target" style={{ left: percent(targetFill.value) }} />}
        {!timed.value && (
          <input
            type="range"
            aria-label="Power"
            aria-valuetext={power}
            min={1}
            max={100}
            value={Math.round(100 * (fill ?? 0))}
            onInput={(event) => (setFill.value = event.currentTarget.valueAsNumber / 100)}
          />
        )}
      </div>
      {timed.value && (
        <div class="strike" style={{ '--pure': percent(PURE) }}>
          {needle !== undefined && <i style={{ left: percent((needle + 1) / 2) }} />}
        </div>
      )}
    </div>
  );
}

function shapeWords(curve: number, { hand }: KnownBay): string {
  if (curve === 0) return 'Straight';
  const [slight, strong] = curve < 0 === (hand === 'RH') ? ['Draw', 'Hook'] : ['Fade', 'Slice'];
  return Math.abs(curve) < 1 ? slight : strong;
}

/** The meter has its own aim during a drill, since a drill locks the bay's aim. */
function StartLine({ putting }: { putting: boolean }) {
  const turn = (step: number) =>
    (startLineDeg.value = Math.min(
      MOST_AIM_DEG,
      Math.max(-MOST_AIM_DEG, startLineDeg.value + (putting ? step / 2 : step)),
    ));
  return <Steps label="Aim" value={inWords(sided(startLineDeg.value, '°', putting ? 1 : 0))} onStep={turn} />;
}

export function SwingMeter({ state }: { state: KnownBay }) {
  useShortcuts(SPACE);
  const putting = state.club === PUTTER;
  const bend = (step: number) => (shape.value = Math.min(1, Math.max(-1, shape.value + step / 2)));
  const prompt = timed.value ? PROMPTS[phase.value.name] : 'Hit';
  return (
    <section class="panel meter" aria-label="Swing meter">
      <div class="set-up">
        <Lock reason={state.locked.club}>
          <Steps label="Club" value={clubTitle(state)} ends={['longer', 'shorter']} onStep={stepClub} />
        </Lock>
        {state.locked.aim_deg ? (
          <StartLine putting={putting} />
        ) : (
          <Stepper state={state} dial={dialsFor(state, units.value).aim} onChange={changeBay} />
        )}
        <Steps label="Shape" value={shapeWords(putting ? 0 : shape.value, state)} onStep={bend} />
      </div>
      <Bars putting={putting} />
      {/* A finger counts as it lands. A click with no pointer is the keyboard's or a screen reader's. */}
      <button
        class="primary"
        disabled={reachM.value === undefined}
        onPointerDown={({ button }) => button === 0 && press()}
        onClick={({ detail }) => detail === 0 && press()}
      >
        {strokeBehind.value ? 'Next stroke' : prompt} <kbd aria-hidden="true">Space</kbd>
      </button>
      <footer>
        <Select
          bare
          label="Bag"
          options={(server.value?.bags ?? []).map((bag) => [bag, `${sentence(bag)} bag`])}
          chosen={state.bag}
          onChoose={(bag) => changeBay({ bag })}
        />
        <button role="switch" aria-checked={timed.value} onClick={() => chooseTimed(!timed.value)}>
          Timing <span aria-hidden="true">{timed.value ? 'on' : 'off'}</span>
        </button>
      </footer>
    </section>
  );
}
