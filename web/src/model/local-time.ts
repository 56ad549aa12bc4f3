// Between moments and the text of a `datetime-local` field, which is in the viewer's time zone.

export function toLocalField(moment: Date): string {
  return new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset()).toISOString().slice(0, 16);
}

/** ISO 8601 in UTC, or undefined for a field that is not filled in. */
export function fromLocalField(text: string): string | undefined {
  const moment = new Date(text);
  return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString();
}

export const localZoneName = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
