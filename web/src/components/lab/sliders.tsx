import { inWords, measure, plain, sided, windWords, type Figure } from '../../model/format';
import type { Units } from '../../model/units';
import { adjustLab, hasOwnWind, hitLabShot, toggleLab, type LabInput } from '../../state/lab';
import { units } from '../../state/preferences';
import { bay, mayControl } from '../../state/server-state';

/** Bounds and steps are SI. */
interface Slider {
  key: keyof LabInput;
  label: string;
  min: number;
  max: number;
  step: number;
  show: (value: number, units: Units) => Figure;
}

const SLIDERS: Slider[] = [
  {
    key: 'speed_mps',
    label: 'Ball speed',
    min: 1,
    max: 95,
    step: 0.1,
    show: (value, { speed }) => measure(value, speed),
  },
  { key: 'vla_deg', label: 'Launch', min: 0, max: 60, step: 0.1, show: (value) => plain(value, '°') },
  { key: 'hla_deg', label: 'Direction', min: -20, max: 20, step: 0.1, show: (value) => sided(value, '°') },
  { key: 'spin_rpm', label: 'Spin', min: 0, max: 12000, step: 50, show: (value) => plain(value, 'rpm', 0) },
  { key: 'axis_deg', label: 'Spin axis', min: -45, max: 45, step: 0.5, show: (value) => sided(value, '°') },
  { key: 'wind_mps', label: 'Wind', min: 0, max: 20, step: 0.1, show: (value, { speed }) => measure(value, speed) },
  { key: 'wind_from_deg', label: 'Wind from', min: 0, max: 360, step: 5, show: (value) => plain(value, '°', 0) },
];

export function LabSliders({ input }: { input: LabInput }) {
  const ownWind = hasOwnWind(input);
  const windLock = bay.value?.locked.wind;
  return (
    <section class="panel lab" aria-label="Shot lab">
      <h2>
        Shot lab{' '}
        <small>Wind: {windWords({ speed_mps: input.wind_mps, from_deg: input.wind_from_deg }).toLowerCase()}</small>
      </h2>
      {SLIDERS.map(({ key, label, show, ...bounds }) => {
        const words = inWords(show(input[key], units.value));
        return (
          <label key={key}>
            <span class="label">{label}</span>
            <b aria-hidden="true">{words}</b>
            <input
              type="range"
              {...bounds}
              value={input[key]}
              aria-valuetext={words}
              onInput={(event) => adjustLab({ [key]: event.currentTarget.valueAsNumber })}
            />
          </label>
        );
      })}
      <footer>
        {mayControl.value && (
          <button
            class="primary"
            title={(ownWind && windLock) || 'Plays this launch as a test shot, which counts in no figure'}
            disabled={ownWind && windLock !== undefined}
            onClick={() => hitLabShot(input)}
          >
            {ownWind ? 'Set this wind and hit it' : 'Hit it'}
          </button>
        )}
        <button onClick={toggleLab}>Close</button>
      </footer>
    </section>
  );
}
