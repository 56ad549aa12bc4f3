// The air, turf and wind step that this display's yardage card is for. They are remembered.
import { signal } from '@preact/signals';
import { recall, remember } from '../client/storage';

/** In SI units. What is absent is as the server has it. */
export interface CardConditions {
  altitude_m?: number;
  temperature_c?: number;
  wind_step_mps?: number;
  surface?: string;
}

export const CARD_RANGES = { altitude_m: [-500, 6000], temperature_c: [-10, 50], wind_step_mps: [0.25, 12] } as const;

function stored(): CardConditions {
  const values = Object(recall('card-conditions')) as Record<string, unknown>;
  const numbers = Object.entries(CARD_RANGES).flatMap(([key, [least, most]]): [string, number][] => {
    const value = values[key];
    return typeof value === 'number' && value >= least && value <= most ? [[key, value]] : [];
  });
  return { ...Object.fromEntries(numbers), ...(typeof values.surface === 'string' && { surface: values.surface }) };
}

export const cardConditions = signal(stored());

export function setCardConditions(conditions: CardConditions): void {
  cardConditions.value = conditions;
  remember('card-conditions', conditions);
}
