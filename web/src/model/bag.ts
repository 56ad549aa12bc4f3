// A player's own bag, and the draft of it that the editor holds.
import { clubKey, clubName } from './clubs';
import { sameName, tidyName, type BagClub } from './players';
import type { Club } from './wire';

export const MOST_CLUBS = 40;
export const LONGEST_LABEL = 40;
const MOST_LOFT_DEG = 80;

export interface BagRow {
  id: number;
  club: Club;
  label: string;
  /** As it was typed. */
  loft: string;
  model: string;
  /** The club that this row began as, which is what earlier shots name. */
  was?: Pick<BagClub, 'club' | 'label'>;
}

/** Earlier shots with this kind and the label `from` may be given the label `to`. */
export interface Relabelling {
  club: string;
  from: string;
  to: string;
}

export const rowsOf = (bag: BagClub[]): BagRow[] =>
  bag.map(({ club, label, loft_deg, model }, id) => ({
    id,
    club,
    label,
    loft: loft_deg?.toString() ?? '',
    model,
    was: { club, label },
  }));

export const plainClub = (club: Club): BagClub => ({ club, label: '', loft_deg: null, model: '' });

/** Reads a loft, with a point or a comma. It is null if nothing was typed, and NaN if that is no loft. */
function loftOf(typed: string): number | null {
  const digits = typed.replace(/[\s°]/g, '').replace(',', '.');
  if (!digits) return null;
  return /^\d+(\.\d*)?$/.test(digits) && Number(digits) <= MOST_LOFT_DEG ? Number(digits) : NaN;
}

/** The bag that the rows stand for. `kinds` gives its order, longest first. */
export function bagOf(rows: BagRow[], kinds: Club[]): BagClub[] {
  return [...rows]
    .sort((a, b) => kinds.indexOf(a.club) - kinds.indexOf(b.club))
    .map(({ club, label, loft, model }) => ({
      club,
      label: tidyName(label),
      loft_deg: loftOf(loft),
      model: tidyName(model),
    }));
}

/** Why a row cannot be saved, if it cannot. Of two rows that clash, the later one is blamed. */
export function rowProblem(row: BagRow, rows: BagRow[]): string | undefined {
  if (Number.isNaN(loftOf(row.loft))) return `A loft is a number from 0 to ${MOST_LOFT_DEG}.`;
  const twins = rows.slice(0, rows.indexOf(row)).filter(({ label }) => sameName(label, row.label));
  if (tidyName(row.label)) return twins.length > 0 ? 'Another club has this label.' : undefined;
  return twins.some(({ club }) => club === row.club)
    ? `Give this a label, to tell it from the other ${clubName(row.club).toLowerCase()}.`
    : undefined;
}

/** The labels that were changed. One that passed from club to club is left out, since their shots would be mixed. */
export function relabellings(rows: BagRow[]): Relabelling[] {
  const keyOf = ({ club, label }: { club: string; label: string }) => clubKey({ club, club_label: tidyName(label) });
  const now = rows.map(keyOf);
  const before = rows.flatMap(({ was }) => (was ? keyOf(was) : []));
  return rows.flatMap((row) =>
    row.was?.club === row.club && !now.includes(keyOf(row.was)) && !before.includes(keyOf(row))
      ? { club: row.club, from: row.was.label, to: tidyName(row.label) }
      : [],
  );
}
