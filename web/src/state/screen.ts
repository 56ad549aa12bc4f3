// What this display has open.
import { computed, signal } from '@preact/signals';
import type { CameraName } from '../scene';
import { inBayView, setInAddress } from './address';
import { customerSignal } from './customer-signal';
import { bay, connectionCount, shot } from './server-state';

export const CAMERAS: CameraName[] = ['golfer', 'follow', 'landing', 'side', 'overhead', 'free'];

export const camera = customerSignal<CameraName>('golfer');
export const dialog = signal<
  | 'ball'
  | 'bay'
  | 'bay-links'
  | 'changes'
  | 'concede'
  | 'connect'
  | 'course'
  | 'course-editor'
  | 'course-finder'
  | 'drill'
  | 'drop'
  | 'edit'
  | 'event'
  | 'game'
  | 'gained'
  | 'help'
  | 'import'
  | 'leaderboard'
  | 'play'
  | 'player'
  | 'practice'
  | 'recorded'
  | 'round'
  | 'scorecard'
  | 'settings'
  | 'shot'
  | 'video'
  | 'weather'
  | null
>(null);
export const meterOpen = customerSignal(false);
if (inBayView) {
  meterOpen.value = new URLSearchParams(location.search).has('meter');
  meterOpen.subscribe((open) => setInAddress({ meter: open ? 'on' : undefined }));
}
/** Whether the projector shows the picture alone. */
export const panelsHidden = customerSignal(false);
/** Counts requests to wipe the tracers. */
export const wipes = signal(0);

/** Whether there is nothing to show yet but how to connect. */
export const awaitingMonitor = computed(
  () =>
    connectionCount.value > 0 &&
    !bay.value?.monitor.connected &&
    !shot.value &&
    !bay.value?.round &&
    !bay.value?.game &&
    !bay.value?.drill &&
    !meterOpen.value,
);

export function nextCamera(): void {
  camera.value = CAMERAS[CAMERAS.indexOf(camera.value) + 1] ?? 'golfer';
}
