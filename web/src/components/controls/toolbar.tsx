import type { ComponentChildren } from 'preact';
import { viewLink } from '../../state/address';
import { playTestShot, replayHere } from '../../state/commands';
import { dialog } from '../../state/screen';
import { bay, mayControl, shot } from '../../state/store';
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

export function HistoryLink() {
  return (
    <a class="button" href={viewLink('/history')}>
      <Icon name="history" />
      History
    </a>
  );
}

/** A view's own tools, and then those of every display. */
export function Toolbar({ children }: { children?: ComponentChildren }) {
  return (
    <nav class="panel toolbar" aria-label="Tools">
      {children}
      <Tool icon="replay" label="Replay" onClick={replayHere} disabled={!shot.value?.path} />
      {mayControl.value && <Tool icon="play" label="Test" onClick={playTestShot} disabled={!bay.value} />}
      <HistoryLink />
      <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
      <Tool icon="help" label="Keys" onClick={() => (dialog.value = 'help')} />
    </nav>
  );
}
