// What the Practice view shows, which its address holds, and the deleting of a drill's result.
import { computed, signal } from '@preact/signals';
import { practiceApi } from '../client/practice';
import { DRILL_KINDS, type DrillKind } from '../model/drills';
import { numberInAddress, setInAddress } from './address';
import { benchmark, readBenchmarkFromAddress } from './benchmark';
import { notify, notifyFailure } from './notice';
import { runOnce } from './repeat-guard';
import { dialog } from './screen';
import { bays, connectionCount, historyEdits } from './server-state';

interface Asked {
  player?: string;
  /** Lists only the drills of this kind. */
  kind?: DrillKind;
  /** The drill whose result is open. */
  drill?: number;
}

function readAddress(): Asked {
  const parameters = new URLSearchParams(location.search);
  return {
    player: parameters.get('player') ?? undefined,
    kind: DRILL_KINDS.find((kind) => kind === parameters.get('kind')),
    drill: numberInAddress('drill'),
  };
}

export const askedProgress = signal(readAddress());

/** A change of player is a step that Back takes back. */
export function showProgress(change: Asked): void {
  if ('player' in change) history.pushState(null, '', location.href);
  setInAddress({ ...change });
  askedProgress.value = readAddress();
}

export function followRename(player: string): void {
  setInAddress({ player });
  askedProgress.value = readAddress();
}

export function openDrill(drill: number): void {
  showProgress({ drill });
  dialog.value = 'drill';
}

/** Keeps the view and its address in step. Returns a cleanup function. */
export function followProgressAddress(): () => void {
  const read = () => {
    askedProgress.value = readAddress();
    readBenchmarkFromAddress();
    dialog.value = askedProgress.value.drill === undefined ? null : 'drill';
  };
  read();
  addEventListener('popstate', read);
  const stops = [
    benchmark.subscribe((handicap) => setInAddress({ handicap })),
    dialog.subscribe((open) => open !== 'drill' && showProgress({ drill: undefined })),
    () => removeEventListener('popstate', read),
  ];
  return () => stops.forEach((stop) => stop());
}

const deletions = signal(0);

/** Changes when a drill or a hole is finished in any bay, and when stored results are changed. */
export const resultsBasis = computed(() => {
  const play = [...bays.value.values()].map(({ drill, round }) => [
    drill && [drill.id, drill.finished],
    round && [round.id, round.hole, round.finished],
  ]);
  return JSON.stringify([connectionCount.value, historyEdits.value, deletions.value, play]);
});

export function deleteDrill(id: number): void {
  runOnce('delete_drill', () =>
    practiceApi.deleteDrill(id).then(() => {
      dialog.value = null;
      deletions.value++;
      notify('Result deleted', 'Its shots are still in History.', 'done');
    }, notifyFailure('Not deleted')),
  );
}
