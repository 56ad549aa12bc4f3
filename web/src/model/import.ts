// The page's names for what the import routes send and take, and the words that go with them.
import { counted } from './format';
import type { Schemas } from './schema';

export type ImportChoices = Schemas['ImportChoices'];
export type ImportPreview = Schemas['ImportPreview'];
export type ImportReport = Schemas['ImportReport'];
export type PastImport = Schemas['Import'];
export type Column = NonNullable<ImportPreview['table']>['columns'][number];

/** What is to be read: a file, which may take the place of an earlier import, or the file that one has kept. */
export type ImportSource = { file: File; replaces?: number } | { file?: undefined; replaces: number };

/** The meaning of a column that is not read. */
export const IGNORED = 'ignore';

/** A choice that is left out is taken from the remembered layout, so these are sent to clear it. */
export const NOTHING_REMEMBERED: ImportChoices = {
  speed_unit: null,
  date_order: null,
  header_line: null,
  columns: [],
  clubs: [],
};

const UNIT_WORDS: Record<string, string> = { kmh: 'km/h', mps: 'm/s', deg: 'degrees', rad: 'radians' };
export const unitWords = (unit: string): string => UNIT_WORDS[unit] ?? unit;

export const fileTitle = (name: string): string => name || 'A file with no name';

/** The counts of a preview. Those that are zero are left out, except for the new shots. */
export function previewCounts({ imported, replaced, duplicates, skipped_count }: ImportReport): string[] {
  return [
    (imported > replaced || replaced === 0) && counted(imported - replaced, 'new shot'),
    replaced > 0 && `${counted(replaced, 'earlier shot')} to replace`,
    duplicates > 0 && `${duplicates.toLocaleString('en-GB')} already there`,
    skipped_count > 0 && `${counted(skipped_count, 'row')} skipped`,
  ].filter((words) => words !== false);
}

export function reportWords({ imported, replaced, duplicates, skipped_count }: ImportReport): string {
  return [
    `${counted(imported, 'shot')} imported`,
    replaced > 0 && `in place of ${counted(replaced, 'earlier shot')}`,
    duplicates > 0 && `${duplicates.toLocaleString('en-GB')} already there`,
    skipped_count > 0 && `${counted(skipped_count, 'row')} skipped`,
  ]
    .filter(Boolean)
    .join(', ');
}
