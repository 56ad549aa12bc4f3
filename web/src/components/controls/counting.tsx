import type { Schemas } from '../../model/schema';
import { include, leaveOutMishits, LEFT_OUT_KINDS, switchKind, switchMishits } from '../../state/counting';

const KIND_NAMES = { tests: 'test shots', course: 'course strokes', part_swings: 'part swings' };

interface SwitchProps {
  label: string;
  aside?: string;
  on: boolean;
  disabled?: boolean;
  onSwitch: (on: boolean) => void;
}

function Switch({ label, aside, on, disabled, onSwitch }: SwitchProps) {
  return (
    <label class="counting-switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        disabled={disabled}
        onChange={(event) => onSwitch(event.currentTarget.checked)}
      />
      <span>
        {label} {aside && <small>({aside})</small>}
      </span>
    </label>
  );
}

interface Props {
  counting: Schemas['Counting'];
  /** How many likely mishits there are, if that is known. */
  mishits?: number;
  /** The kinds that a filter makes count, whatever this display has chosen. */
  forced?: Schemas['LeftOutKind'][];
}

/** The server's rule for which shots count, how many it left out, and this display's switches. */
export function Counting({ counting: { rule, left_out }, mishits, forced = [] }: Props) {
  return (
    <div class="counting" role="group" aria-label="Which shots count">
      <p>{rule}</p>
      <div>
        {LEFT_OUT_KINDS.map((kind) => (
          <Switch
            key={kind}
            label={`Count ${KIND_NAMES[kind]}`}
            aside={left_out[kind] > 0 ? `${left_out[kind].toLocaleString('en-GB')} left out` : undefined}
            on={include.value.includes(kind) || forced.includes(kind)}
            disabled={forced.includes(kind)}
            onSwitch={(on) => switchKind(kind, on)}
          />
        ))}
        <Switch
          label="Leave out likely mishits"
          aside={mishits?.toLocaleString('en-GB')}
          on={leaveOutMishits.value}
          onSwitch={switchMishits}
        />
      </div>
    </div>
  );
}
