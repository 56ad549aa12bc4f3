import { useState } from 'preact/hooks';
import {
  deviceName,
  MOST_AIM_OFFSET_DEG,
  MOST_MIN_SPEED_MPS,
  SPEED_UNITS,
  STATES,
  SWITCHES,
  type Corrections,
  type Device,
} from '../../model/doctor';
import { LEAST_PACE, MOST_PACE, PUTT_LAUNCHES } from '../../model/putting';
import { fromSi, toSi } from '../../model/units';
import { correct } from '../../state/doctor';
import { units } from '../../state/preferences';
import { Select, type Option } from '../controls/select';
import { bayWords, Findings, Unseen } from './findings';

/** What the user has changed and not yet saved, which a refresh leaves alone. Numbers are as typed, in their unit. */
type Draft = Partial<Omit<Corrections, 'aim_offset_deg' | 'min_speed_mps' | 'putt_pace'>> & {
  aim?: string;
  slowest?: string;
  pace?: string;
};

interface AmountProps {
  label: string;
  note: string;
  value: string;
  min: number;
  max: number;
  onInput: (typed: string) => void;
}

const tenths = (value: number) => Number(value.toFixed(1));

function Amount({ label, note, onInput, ...input }: AmountProps) {
  return (
    <label>
      <span class="label">{label}</span>
      <input type="number" step="any" required {...input} onInput={(event) => onInput(event.currentTarget.value)} />
      <span class="note">{note}</span>
    </label>
  );
}

function CorrectionsForm({ device }: { device: Device }) {
  const [draft, setDraft] = useState<Draft>({});
  const [saved, setSaved] = useState(false);
  const edit = (change: Draft) => setDraft((before) => ({ ...before, ...change }));
  const edited = Object.keys(draft).length > 0;
  const { aim, slowest, pace, ...chosen } = draft;
  const shown = { ...device.corrections, ...chosen };
  const { speed } = units.value;

  const save = async (event: Event) => {
    event.preventDefault();
    const change: Partial<Corrections> = { ...chosen };
    if (aim !== undefined) change.aim_offset_deg = Number(aim);
    if (slowest !== undefined) change.min_speed_mps = toSi(Number(slowest), speed);
    if (pace !== undefined) change.putt_pace = Number(pace);
    if (!(await correct(device, change))) return;
    setDraft((now) => (now === draft ? {} : now));
    setSaved(true);
  };
  return (
    <form class="corrections" aria-label="Corrections" onSubmit={(event) => void save(event)}>
      <div class="amounts">
        <Select
          label="Speed is in"
          options={Object.entries(SPEED_UNITS) as Option<Corrections['speed_unit']>[]}
          chosen={shown.speed_unit}
          onChoose={(speed_unit) => edit({ speed_unit })}
        />
        <Amount
          label="Aim offset"
          note="Degrees; minus is left"
          min={-MOST_AIM_OFFSET_DEG}
          max={MOST_AIM_OFFSET_DEG}
          value={aim ?? String(shown.aim_offset_deg)}
          onInput={(typed) => edit({ aim: typed })}
        />
        <Amount
          label="Min. speed"
          note={`${speed}; not for putts`}
          min={0}
          max={tenths(fromSi(MOST_MIN_SPEED_MPS, speed))}
          value={slowest ?? String(tenths(fromSi(shown.min_speed_mps, speed)))}
          onInput={(typed) => edit({ slowest: typed })}
        />
        <Select
          label="Putts run"
          options={Object.entries({ usual: 'As usual', ...PUTT_LAUNCHES }) as Option<Corrections['putting_launch']>[]}
          chosen={shown.putting_launch}
          onChoose={(putting_launch) => edit({ putting_launch })}
        />
        <Amount
          label="Putt pace"
          note="Times a putt’s speed"
          min={LEAST_PACE}
          max={MOST_PACE}
          value={pace ?? String(shown.putt_pace)}
          onInput={(typed) => edit({ pace: typed })}
        />
      </div>
      <div>
        {SWITCHES.map(([key, name]) => (
          <label key={key} class="switch">
            <input
              type="checkbox"
              checked={shown[key]}
              onChange={(event) => edit({ [key]: event.currentTarget.checked })}
            />
            {name}
          </label>
        ))}
      </div>
      <div class="row">
        <button class={edited ? 'primary' : undefined} disabled={!edited}>
          Save
        </button>
        {edited && (
          <button type="button" class="quiet" onClick={() => setDraft({})}>
            Cancel
          </button>
        )}
        <span class="note" role="status">
          {saved && !edited && 'Saved. It applies from the next shot.'}
        </span>
      </div>
    </form>
  );
}

export function DeviceCard({ device }: { device: Device }) {
  return (
    <article class="card corrected">
      <header>
        <h3>
          <bdi>{deviceName(device)}</bdi> <bdi class="note">{bayWords(device.bay)}</bdi>
        </h3>
        <span class="chip" data-level={STATES[device.state].level}>
          {STATES[device.state].name}
        </span>
      </header>
      <Findings found={device.findings.map((finding) => ({ finding, device }))} />
      <Unseen unseen={device.unseen} />
      <CorrectionsForm device={device} />
    </article>
  );
}
