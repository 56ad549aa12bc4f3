// The server words its sentences for every display at once, so the page puts their figures into its own units.
import { inWords, measure } from './format';
import { toSi, type Units } from './units';

/** "231 m (253 yd)", "2.4 m (8 ft)" or "40 cm (16 in)". */
const LENGTH_BOTH_WAYS = /([\d.]+ c?m) \((\d+ (?:yd|ft|in))\)/g;
const SPEED_IN_MPH = /(\d+(?:\.(\d+))?) mph/g;

export function inDisplayUnits(text: string, { distance, speed }: Units): string {
  return text
    .replace(LENGTH_BOTH_WAYS, distance === 'm' ? '$1' : '$2')
    .replace(SPEED_IN_MPH, (_, mph: string, decimals = '') =>
      inWords(measure(toSi(Number(mph), 'mph'), speed, String(decimals).length)),
    );
}
