import { useEffect } from 'preact/hooks';
import { playTestShot, replayHere, stepClub, togglePutter } from '../../state/commands';
import { toggleLab } from '../../state/lab';
import { report } from '../../state/notice';
import { camera, CAMERAS, dialog, nextCamera, wipes } from '../../state/screen';

export interface Shortcut {
  keys: string[];
  does: string;
  /** Is told which of `keys` was pressed. */
  run: (index: number) => void;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(report('No full screen'));
}

export const COMMON_SHORTCUTS: Shortcut[] = [
  { keys: ['R'], does: 'Replay the last shot', run: replayHere },
  { keys: ['[', ']'], does: 'Longer club, shorter club', run: (index) => stepClub(index === 0 ? -1 : 1) },
  { keys: ['P'], does: 'Putter, and back again', run: togglePutter },
  { keys: ['T'], does: 'Test shot', run: playTestShot },
  { keys: ['B'], does: 'Club, player and weather', run: () => (dialog.value = 'bay') },
  { keys: ['S'], does: 'Settings', run: () => (dialog.value = 'settings') },
  { keys: ['F'], does: 'Full screen', run: toggleFullScreen },
  { keys: ['?'], does: 'This card', run: () => (dialog.value = 'help') },
];

export const RANGE_SHORTCUTS: Shortcut[] = [
  {
    keys: CAMERAS.map((_, index) => String(index + 1)),
    does: `Camera: ${CAMERAS.join(', ')}`,
    run: (index) => (camera.value = CAMERAS[index] ?? 'golfer'),
  },
  { keys: ['C'], does: 'Next camera', run: nextCamera },
  { keys: ['X'], does: 'Wipe the tracers', run: () => wipes.value++ },
  { keys: ['L'], does: 'Shot lab', run: toggleLab },
  ...COMMON_SHORTCUTS,
];

/** Leaves alone keys that are meant for the browser or an open dialog. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // Many keyboards make brackets with AltGr, which Windows reports as Ctrl and Alt.
      const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      const typing = event.target instanceof HTMLInputElement && event.target.type !== 'range';
      if (modified || typing || event.repeat || dialog.value) return;
      const key = event.key.toUpperCase();
      const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run(shortcut.keys.indexOf(key));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [shortcuts]);
}
