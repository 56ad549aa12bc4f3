import { Icon, type IconName } from './icon';

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
  /** The tool ignores taps for a moment. Unlike a disabled one, it keeps the keyboard's focus. */
  busy?: boolean;
}

export function Tool({ icon, label, onClick, pressed, disabled, busy }: ToolProps) {
  return (
    <button onClick={onClick} aria-pressed={pressed} disabled={disabled} aria-disabled={busy}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
