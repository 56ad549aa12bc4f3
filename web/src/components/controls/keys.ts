import { useEffect } from 'preact/hooks';
import { toggleCaddie, toggleWhy } from '../../state/answers';
import { playTestShot, replayHere, stepClub, togglePutter } from '../../state/commands';
import { toggleLab } from '../../state/lab';
import { dismissNotice, notify, notifyFailure } from '../../state/notice';
import { nudgeAim, sendRoundAction, undo } from '../../state/play-commands';
import { chooseMuted, muted } from '../../state/preferences';
import { togglePuttRead } from '../../state/putt-read';
import { cardUp, showCard } from '../../state/scorecard';
import { camera, CAMERAS, dialog, nextCamera, panelsHidden, wipes } from '../../state/screen';
import { openPlay, openPractice, toggleMeter } from './play-tools';

export interface Shortcut {
  keys: string[];
  does: string;
  /** Called with the index in `keys` of the key that was pressed. */
  run: (index: number) => void;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(notifyFailure('No full screen'));
}

function toggleSound(): void {
  chooseMuted(!muted.value);
  notify(muted.value ? 'Sound off' : 'Sound on', 'Press Q to change it back.', 'done');
}

function togglePanels(): void {
  panelsHidden.value = !panelsHidden.value;
  if (panelsHidden.value) notify('Panels hidden', 'Press H to show them again.', 'done');
  else dismissNotice();
}

export const COMMON_SHORTCUTS: Shortcut[] = [
  { keys: ['R'], does: 'Replay the last shot', run: replayHere },
  { keys: ['[', ']'], does: 'Longer club, shorter club', run: (index) => stepClub(index === 0 ? -1 : 1) },
  { keys: ['P'], does: 'Putter, and back again', run: togglePutter },
  { keys: ['E'], does: 'Read the putt', run: togglePuttRead },
  { keys: ['T'], does: 'Test shot, which counts in no figure', run: playTestShot },
  { keys: ['←', '→'], does: 'Aim left, aim right', run: (index) => nudgeAim(index === 0 ? -1 : 1) },
  { keys: ['G'], does: 'Play a course or a game', run: openPlay },
  { keys: ['D'], does: 'Practice: drills, or a hole', run: openPractice },
  { keys: ['W'], does: 'Swing meter, which the space bar swings', run: toggleMeter },
  {
    keys: ['K', 'M'],
    does: 'Scorecard, mulligan',
    run: (index) => (index === 0 ? showCard(!cardUp.value) : sendRoundAction({ action: 'mulligan' })),
  },
  { keys: ['U'], does: 'Undo, in a round, a game or a drill', run: undo },
  { keys: ['B'], does: 'Club, player and weather', run: () => (dialog.value = 'bay') },
  { keys: ['V'], does: 'Swing video', run: () => (dialog.value = 'video') },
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
  { keys: ['Y'], does: 'Why did it go there?', run: toggleWhy },
  { keys: ['A'], does: 'The caddie’s advice, in a round', run: toggleCaddie },
  { keys: ['H'], does: 'Hide the panels, and show them again', run: togglePanels },
  { keys: ['L'], does: 'Shot lab', run: toggleLab },
  { keys: ['Q'], does: 'Sound off, and on again', run: toggleSound },
  ...COMMON_SHORTCUTS,
];

const KEY_NAMES: Record<string, string> = { ' ': 'Space', ArrowLeft: '←', ArrowRight: '→' };

/** A slider or a list takes only the arrows, and a text field every key. */
function takenByField({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return false;
  return key.startsWith('Arrow') || !['range', 'select-one'].includes(target.type);
}

/** Leaves alone keys that are meant for the browser or an open dialog. */
export function useShortcuts(shortcuts: Shortcut[]): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // Many keyboards make brackets with AltGr, which Windows reports as Ctrl and Alt.
      const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (modified || takenByField(event) || event.repeat || dialog.value) return;
      const key = KEY_NAMES[event.key] ?? event.key.toUpperCase();
      const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
      if (!shortcut) return;
      event.preventDefault();
      shortcut.run(shortcut.keys.indexOf(key));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [shortcuts]);
}
