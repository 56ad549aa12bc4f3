import { Icon, type IconName } from './icon';

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  name?: string;
  pressed?: boolean;
  disabled?: boolean;
}

export function Tool({ icon, label, onClick, name, pressed, disabled }: ToolProps) {
  return (
    <button onClick={onClick} aria-label={name} aria-pressed={pressed} disabled={disabled}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
