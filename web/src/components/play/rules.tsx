import type { RoundRules } from '../../model/course';
import { inWords, measure } from '../../model/format';
import { groundUnit, toSi, type Unit } from '../../model/units';
import { units } from '../../state/preferences';
import { Choice } from '../controls/choice';

interface AmountProps {
  label: string;
  unit: Unit;
  /** In `unit`. */
  options: number[];
  /** In SI, as is what `onChoose` is told. */
  value: number;
  onChoose: (value: number) => void;
}

/** One of a few round amounts in the user's unit. The nearest stands for any other. */
export function Amount({ label, unit, options, value, onChoose }: AmountProps) {
  const amounts = options.map((option) => toSi(option, unit));
  return (
    <Choice
      label={label}
      options={amounts}
      chosen={amounts.reduce((a, b) => (Math.abs(b - value) < Math.abs(a - value) ? b : a))}
      name={(amount) =>
        amount === 0 ? 'Off' : inWords(measure(amount, unit, options.every(Number.isInteger) ? 0 : 1))
      }
      onChoose={onChoose}
    />
  );
}

interface Props {
  rules: RoundRules;
  onChange: (change: Partial<RoundRules>) => void;
}

/** The rules that may change during a round. */
export function PuttingRules({ rules, onChange }: Props) {
  const unit = groundUnit(units.value, true);
  return (
    <>
      <Amount
        label="Gimme"
        unit={unit}
        options={unit === 'ft' ? [0, 3, 6, 9] : [0, 0.9, 1.8, 2.7]}
        value={rules.gimme_m}
        onChoose={(gimme_m) => onChange({ gimme_m })}
      />
      <Choice
        label="Putting"
        options={[false, true]}
        chosen={rules.auto_putt}
        name={(automatic) => (automatic ? 'Automatic' : 'Putt out')}
        onChoose={(auto_putt) => onChange({ auto_putt })}
      />
    </>
  );
}

const WINDS = { mph: [0, 5, 10, 20], 'km/h': [0, 10, 20, 30], 'm/s': [0, 3, 6, 9] };

export function Rules({ rules, onChange }: Props) {
  const { speed } = units.value;
  return (
    <div class="rules">
      <PuttingRules rules={rules} onChange={onChange} />
      <Choice
        label="Mulligans each"
        options={[0, 1, 2, 3]}
        chosen={rules.mulligans}
        onChoose={(mulligans) => onChange({ mulligans })}
      />
      <Amount
        label="Random wind, up to"
        unit={speed}
        options={WINDS[speed]}
        value={rules.max_wind_mps}
        onChoose={(max_wind_mps) => onChange({ max_wind_mps })}
      />
    </div>
  );
}
