import type { ComponentChildren } from 'preact';
import { historyLink } from '../../state/address';
import { playTestShot, replayHere } from '../../state/commands';
import { round } from '../../state/round';
import { dialog } from '../../state/screen';
import { bay, mayControl, shot } from '../../state/server-state';
import { Icon } from './icon';
import { PlayTools, StrokeTools } from './play-tools';
import { Tool } from './tool';
import { BayUndo } from './undo-button';

export function HistoryLink() {
  return (
    <a class="button" href={historyLink(bay.value?.player || undefined)}>
      <Icon name="history" />
      History
    </a>
  );
}

/** The tools of play; and below them a view's own, and then those of every display. */
export function Toolbar({ children }: { children?: ComponentChildren }) {
  return (
    <div class="panel tools">
      {round.value && <BayUndo />}
      <nav class="toolbar" aria-label="Play">
        <PlayTools />
        {round.value && <StrokeTools round={round.value} />}
      </nav>
      <nav class="toolbar" aria-label="Tools">
        {children}
        <Tool icon="replay" label="Replay" onClick={replayHere} disabled={!shot.value?.path} />
        {mayControl.value && <Tool icon="play" label="Test" onClick={playTestShot} disabled={!bay.value} />}
        <HistoryLink />
        <Tool icon="settings" label="Settings" onClick={() => (dialog.value = 'settings')} />
        <Tool icon="help" label="Keys" onClick={() => (dialog.value = 'help')} />
      </nav>
    </div>
  );
}
