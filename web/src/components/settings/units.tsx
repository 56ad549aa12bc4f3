import { sentence } from '../../model/format';
import { parseAltitude, unitsChange, type Settings } from '../../model/settings';
import { fromSi, UNIT_CHOICES, UNIT_KINDS, type Units } from '../../model/units';
import { defaultUnits, units } from '../../state/preferences';
import { useSaver } from '../../state/settings';
import { Choice } from '../controls/choice';
import { Reasons, TypedSetting } from './fields';

interface UnitsProps {
  settings: Settings;
  /** Called with each kind of unit whose default has been saved. */
  onSaved?: (kind: keyof Units) => void;
}

function DefaultUnit({ kind, settings, onSaved }: UnitsProps & { kind: keyof Units }) {
  const saver = useSaver();
  const state = settings[`display.${kind}`];
  return (
    <fieldset class="setting" disabled={!state.changeable}>
      <Choice
        label={sentence(kind)}
        options={UNIT_CHOICES[kind]}
        chosen={defaultUnits.value[kind]}
        onChoose={(unit) => void saver.save(unitsChange(kind, unit)).then((saved) => saved && onSaved?.(kind))}
      />
      <Reasons state={state} saver={saver} />
    </fieldset>
  );
}

/** The units of every display that has not chosen its own. */
export function DefaultUnits(props: UnitsProps) {
  return (
    <div class="default-units">
      {UNIT_KINDS.map((kind) => (
        <DefaultUnit key={kind} kind={kind} {...props} />
      ))}
    </div>
  );
}

export function Altitude({ settings }: { settings: Settings }) {
  const state = settings['air.altitude_m'];
  const unit = units.value.height;
  return (
    <TypedSetting
      short
      label={`Altitude (${unit})`}
      hint="A ball carries farther in thin air. This holds in every bay that has not set its own altitude under Conditions."
      text={String(Math.round(fromSi(state.value, unit)))}
      state={state}
      toChange={(typed) => ({ 'air.altitude_m': parseAltitude(typed, unit) })}
    />
  );
}
