// The shot lab: a launch and a wind of the user's choosing, flown by the server without being played.
import { api } from '../client/api';
import { kindOf } from '../model/ball';
import { typicalLaunch } from '../model/clubs';
import type { Launch, Simulation } from '../model/wire';
import { customerSignal } from './customer-signal';
import { notifyFailure } from './notice';
import { bay, server, shot } from './server-state';

export type LabInput = Launch & { wind_mps: number; wind_from_deg: number };

/** Null while the lab is shut. */
export const labInput = customerSignal<LabInput | null>(null);
export const labResult = customerSignal<Simulation | null>(null);

export function launchOf({ speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg }: LabInput): Launch {
  return { speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg };
}

let asking = false;

/** Keeps one request on its way at a time, and ends on the newest input. */
async function simulate(): Promise<void> {
  const input = labInput.value;
  if (asking || !input) return;
  asking = true;
  const wind = { speed_mps: input.wind_mps, from_deg: input.wind_from_deg };
  const result = await api
    .simulate({ ...launchOf(input), bay: bay.value?.id, conditions: { wind } })
    .catch(notifyFailure('Not simulated'));
  asking = false;
  if (result && labInput.value) labResult.value = result;
  if (labInput.value !== input) await simulate();
}

export function adjustLab(change: Partial<LabInput>): void {
  if (labInput.value) labInput.value = { ...labInput.value, ...change };
  void simulate();
}

/** Opens on the last shot if that was with this kind of ball, or else on a typical one. */
export function toggleLab(): void {
  const last = shot.value?.strike;
  const sameBall = kindOf(last?.ball) === kindOf(bay.value?.ball);
  const launch = last && sameBall ? last.launch : server.value && bay.value && typicalLaunch(server.value, bay.value);
  const wind = bay.value?.conditions.wind ?? { speed_mps: 0, from_deg: 0 };
  labResult.value = null;
  labInput.value =
    labInput.value || !launch
      ? null
      : { ...launch, wind_mps: wind.speed_mps, wind_from_deg: (wind.from_deg + 360) % 360 };
  void simulate();
}
