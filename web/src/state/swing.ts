// The swing meter: shots for someone with no launch monitor.
import { computed, effect, signal } from '@preact/signals';
import { playApi } from '../client/play';
import { recall, remember } from '../client/storage';
import { PUTTER } from '../model/clubs';
import { fillAt, fullBar, needleAt, swingOf } from '../model/meter';
import type { ClubRange } from '../model/play';
import { command } from './commands';
import { customerSignal } from './customer-signal';
import { drill, station } from './drill';
import { notifyFailure } from './notice';
import { skipAhead } from './round';
import { showCard } from './scorecard';
import { meterOpen } from './screen';
import { bay, connectionCount, server } from './server-state';

/** `since` is by performance.now(). At rest, the meter shows the last swing. */
export type Phase =
  | { name: 'rest'; fill?: number; needle?: number }
  | { name: 'power'; since: number }
  | { name: 'strike'; since: number; fill: number };

export const phase = customerSignal<Phase>({ name: 'rest' });
export const shape = customerSignal(0);
/** How far right the meter starts the ball while a drill holds the bay's aim, as a breaking putt needs. */
export const startLineDeg = customerSignal(0);
export const timed = signal((recall('timed-swing') ?? !matchMedia('(prefers-reduced-motion)').matches) === true);
/** Without timing: how full the user has set the bar. Until then it is filled to the target. */
export const setFill = customerSignal<number | undefined>(undefined);

const ranges = signal<ClubRange[]>([]);

/** The full distance of the club in hand. One that the bag lacks has that of the next shorter. */
export const reachM = computed(() => {
  const order = server.value?.clubs ?? [];
  const inHand = order.findIndex((club) => club === bay.value?.club);
  return ranges.value.find(({ club }) => order.indexOf(club) >= inHand)?.total_m;
});
/** Where a drill has no target, the mark is at the power of the swing that it asks for. */
const SWING_POWERS = { full: 1, three_quarter: 0.75, half: 0.5 };
const targetPower = computed(() =>
  station.value?.aim === 'none'
    ? SWING_POWERS[station.value.swing]
    : (bay.value?.target_m ?? 0) / (reachM.value ?? Infinity),
);
export const barPower = computed(() => (reachM.value === undefined ? 1 : fullBar(targetPower.value)));
/** Where the target is on the bar. Over 1 is out of reach. */
export const targetFill = computed(() => targetPower.value / barPower.value);
export const untimedFill = computed(() => setFill.value ?? Math.min(targetFill.value, 1));

const rangesDependOn = computed(() => {
  if (!meterOpen.value || !bay.value) return undefined;
  const { id, bag, conditions, round } = bay.value;
  return JSON.stringify([
    connectionCount.value,
    id,
    bag,
    conditions.air,
    conditions.ground,
    conditions.ball,
    round?.course,
  ]);
});
effect(() => {
  const [asked, id] = [rangesDependOn.value, bay.peek()?.id];
  if (asked === undefined || id === undefined) return;
  playApi.clubs(id).then(({ clubs }) => {
    if (rangesDependOn.value === asked) ranges.value = clubs;
  }, notifyFailure('No club distances'));
});

const stroke = computed(() =>
  [meterOpen.value, timed.value, bay.value?.club, bay.value?.target_m, station.value?.swing].join(),
);
stroke.subscribe(() => {
  phase.value = { name: 'rest' };
  setFill.value = undefined;
});

computed(() => [drill.value?.id, drill.value?.station].join()).subscribe(() => (startLineDeg.value = 0));

export function chooseTimed(on: boolean): void {
  timed.value = on;
  remember('timed-swing', on);
}

function hit(fill: number, needle: number): void {
  const power = fill * barPower.value;
  phase.value = { name: 'rest', fill, needle };
  void command('Shot not played', ({ id, club }) => {
    const swing = swingOf(club, power, club === PUTTER ? 0 : shape.value, needle);
    return playApi.swing(id, { ...swing, aim_deg: (swing.aim_deg ?? 0) + startLineDeg.value });
  });
}

/** The meter's one button. While the ball of a round or a drill is still moving, it goes on to the next stroke. */
export function press(): void {
  if (!bay.value || reachM.value === undefined || skipAhead(bay.value.id)) return;
  const [now, was] = [performance.now(), phase.value];
  showCard(false);
  if (!timed.value) hit(untimedFill.value, 0);
  else if (was.name === 'rest') phase.value = { name: 'power', since: now };
  else if (was.name === 'power') phase.value = { name: 'strike', since: now, fill: fillAt(now - was.since) };
  else hit(was.fill, needleAt(now - was.since));
}
