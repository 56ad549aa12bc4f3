// The balls and tags to suggest. The server lists none, so they are those of the shots that this page has shown.
import { signal } from '@preact/signals';
import { PART_SWING } from '../model/history';
import { shown } from './history';

const MOST_KEPT = 100;

export const seenBalls = signal<string[]>([]);
export const seenTags = signal([PART_SWING]);

const joined = (newer: string[], older: string[]) => [...new Set([...newer, ...older])].slice(0, MOST_KEPT);

/** Collects them, and starts again with each player. Returns a cleanup function. */
export function followLabels(): () => void {
  let player: string | undefined;
  return shown.subscribe((history) => {
    const shots = history?.page.shots ?? [];
    const same = history?.filter.player === player;
    player = history?.filter.player;
    const [balls, tags] = [shots.flatMap((shot) => shot.ball_label || []), shots.flatMap((shot) => shot.tags ?? [])];
    seenBalls.value = joined(balls, same ? seenBalls.peek() : []);
    seenTags.value = joined([...tags, PART_SWING], same ? seenTags.peek() : []);
  });
}
