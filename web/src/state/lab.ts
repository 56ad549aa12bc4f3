// The shot lab: a launch and a wind of the user's choosing, flown by the server without being played.
import { computed } from '@preact/signals';
import { api } from '../client/api';
import { kindOf } from '../model/ball';
import { typicalLaunch } from '../model/clubs';
import type { Launch, Simulation } from '../model/wire';
import { mayBeOwnTest, play } from './commands';
import { customerSignal } from './customer-signal';
import { notifyFailure } from './notice';
import { bay, server, shot } from './server-state';

export type LabInput = Launch & { wind_mps: number; wind_from_deg: number };

/** Null while the lab is shut. */
export const labInput = customerSignal<LabInput | null>(null);
export const labResult = customerSignal<Simulation | null>(null);

function launchOf({ speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg }: LabInput): Launch {
  return { speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg };
}

const windOf = (input: LabInput) => ({ speed_mps: input.wind_mps, from_deg: input.wind_from_deg });

function bayWind(): Pick<LabInput, 'wind_mps' | 'wind_from_deg'> {
  const { speed_mps = 0, from_deg = 0 } = bay.peek()?.conditions.wind ?? {};
  return { wind_mps: speed_mps, wind_from_deg: (from_deg + 360) % 360 };
}

/** Whether the lab flies its launch in another wind than the bay's. */
export function hasOwnWind({ wind_mps, wind_from_deg }: LabInput): boolean {
  const inBay = bayWind();
  return wind_mps !== inBay.wind_mps || (wind_mps > 0 && wind_from_deg !== inBay.wind_from_deg);
}

let asking = false;

/** Keeps one request on its way at a time, and ends on the newest input. */
async function simulate(): Promise<void> {
  const input = labInput.value;
  if (asking || !input) return;
  asking = true;
  const result = await api
    .simulate({ ...launchOf(input), bay: bay.value?.id, conditions: { wind: windOf(input) } })
    .catch(notifyFailure('Not simulated'));
  asking = false;
  if (result && labInput.value) labResult.value = result;
  if (labInput.value !== input) await simulate();
}

export function adjustLab(change: Partial<LabInput>): void {
  if (labInput.value) labInput.value = { ...labInput.value, ...change };
  void simulate();
}

function closeLab(): void {
  labInput.value = labResult.value = null;
}

/** Opens on the last shot if that was with this kind of ball, or else on a typical one. */
export function toggleLab(): void {
  const last = shot.value?.strike;
  const sameBall = kindOf(last?.ball) === kindOf(bay.value?.ball);
  const launch = last && sameBall ? last.launch : server.value && bay.value && typicalLaunch(server.value, bay.value);
  if (labInput.value || !launch) closeLab();
  else labInput.value = { ...launch, ...bayWind() };
  void simulate();
}

/** Plays the lab's launch as a test shot. The bay takes the lab's wind first, so that the shot flies as it is shown. */
export function hitLabShot(input: LabInput): void {
  play(launchOf(input), hasOwnWind(input) ? { conditions: { wind: windOf(input) } } : undefined);
}

computed(() => JSON.stringify(bay.value?.conditions.wind)).subscribe(() => adjustLab(bayWind()));
computed(() => JSON.stringify([bay.value?.conditions, bay.value?.aim_deg, bay.value?.round?.turn])).subscribe(() =>
  adjustLab({}),
);
// The lab has the room of the tiles, so it makes way for the figures of a real shot.
computed(() => shot.value?.strike.shot_id).subscribe(() => {
  const strike = shot.value?.strike;
  if (strike && !mayBeOwnTest(strike) && strike.replay_of === undefined) closeLab();
});
