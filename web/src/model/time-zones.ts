// Time zones as the server takes them: a list of the moments at which the offset from UTC changes.

/** Pairs of a Unix time in seconds and the minutes east of UTC from then on. The first also holds before its time. */
export type UtcOffsets = [number, number][];

/** No launch monitor that exports files is older. */
const FIRST_YEAR = 2005;
const MINUTE_S = 60;
/** No zone has changed its offset and changed it back within this time. */
const STEP_S = 6 * 86_400;

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The browser's own zone, and then all the others. */
export const allZones = (): string[] => [...new Set([ownZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])];

export const zoneWords = (zone: string): string => zone.replaceAll('_', ' ');

/** Makes a function from a Unix time to the zone's minutes east of UTC. */
function offsetReader(timeZone: string): (seconds: number) => number {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  return (seconds) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(format.format(seconds * 1000)) ?? [];
    const size = Number(hours) * 60 + Number(minutes);
    return sign === '+' ? size : 0 - size;
  };
}

/** Every change of a zone's offset from 2005 to the end of next year, to the minute. */
export function utcOffsetsOf(zone: string): UtcOffsets {
  const offsetAt = offsetReader(zone);
  const [start, end] = [Date.UTC(FIRST_YEAR, 0) / 1000, Date.UTC(new Date().getUTCFullYear() + 2, 0) / 1000];
  let offset = offsetAt(start);
  const offsets: UtcOffsets = [[start, offset]];
  for (let time = start; time < end; time += STEP_S) {
    if (offsetAt(time + STEP_S) === offset) continue;
    let [before, after] = [time, time + STEP_S];
    while (after - before > MINUTE_S) {
      const middle = before + MINUTE_S * Math.floor((after - before) / MINUTE_S / 2);
      if (offsetAt(middle) === offset) before = middle;
      else after = middle;
    }
    offset = offsetAt(after);
    offsets.push([after, offset]);
  }
  return offsets;
}

const STYLE = { dateStyle: 'medium', timeStyle: 'short' } as const;
const OWN_CLOCK = new Intl.DateTimeFormat(undefined, STYLE);
const UTC_CLOCK = new Intl.DateTimeFormat(undefined, { ...STYLE, timeZone: 'UTC' });

/** A moment as a clock with these offsets showed it. With no offsets, that is the browser's clock. */
export function clockWords(iso: string, offsets: UtcOffsets = []): string {
  const ms = Date.parse(iso);
  const inForce = offsets.filter(([from]) => from * 1000 <= ms).at(-1) ?? offsets[0];
  return inForce ? UTC_CLOCK.format(ms + inForce[1] * MINUTE_S * 1000) : OWN_CLOCK.format(ms);
}
