// The clips that this browser keeps, and the one that is being watched.
import { computed, signal } from '@preact/signals';
import { clipStore } from '../client/clip-store';
import { saveFile } from '../client/save-file';
import { clipFileName, newestFirst, overLimits, type Clip } from '../model/clips';
import { counted } from '../model/format';
import { customerSignal } from './customer-signal';
import { notify, notifyFailure } from './notice';
import { runOnce } from './repeat-guard';

/** Newest first. */
export const clips = signal<Clip[]>([]);

/** The clip that is up over the range. One that came up by itself waits for its ball, and goes once it has played. */
export const watched = customerSignal<{ id: string; automatic: boolean } | null>(null);
export const watchedClip = computed(() => clips.value.find(({ id }) => id === watched.value?.id));

const otherTabs = new BroadcastChannel('loftwire-clips');
let turn = 0;

/** A browser that refuses storage has no clips. */
export async function loadClips(): Promise<void> {
  const mine = ++turn;
  const found = await clipStore.all().catch(() => []);
  if (mine === turn) clips.value = newestFirst(found);
}

otherTabs.onmessage = () => void loadClips();

async function announce(change: Promise<void>): Promise<void> {
  try {
    await change;
  } finally {
    otherTabs.postMessage('changed');
    await loadClips();
  }
}

export const removeClips = (unwanted: Clip[]): Promise<void> =>
  announce(clipStore.remove(unwanted.map(({ id }) => id)));

export const changeClip = (id: string, change: Partial<Clip>): Promise<void> => announce(clipStore.change(id, change));

/** The oldest go first, to make room. */
export async function addClip(clip: Clip): Promise<void> {
  const oldest = overLimits([clip, ...(await clipStore.all())]).filter((other) => other !== clip);
  await clipStore.remove(oldest.map(({ id }) => id));
  await announce(clipStore.put(clip));
}

export function deleteClips(unwanted: Clip[]): void {
  removeClips(unwanted).then(
    () => notify('Deleted', `${counted(unwanted.length, 'clip')} left this browser.`, 'done'),
    notifyFailure('Not deleted'),
  );
}

export function saveClip(clip: Clip): void {
  runOnce(`save clip ${clip.id}`, () => {
    saveFile(clip.video, clipFileName(clip));
    notify('Clip saved', clipFileName(clip), 'done');
    return Promise.resolve();
  });
}
