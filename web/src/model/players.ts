// Players' profiles, and how their names are matched.
import type { BodyOf, Schemas } from './schema';

export type Profile = Schemas['Profile'];
export type ProfileChange = BodyOf<'changePlayer'>;
export type BagClub = Schemas['bag_club'];

export const LONGEST_NAME = 40;

/** Takes the spaces off a typed name's ends, and leaves one between its words. */
export const tidyName = (name: string): string => name.trim().replace(/\s+/g, ' ');

/** Names that differ only in case or spacing have the same key. */
export const nameKey = (name: string): string => name.normalize('NFKC').replace(/\s/g, '').toUpperCase().toLowerCase();

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

export const findProfile = (all: readonly Profile[], name: string): Profile | undefined =>
  all.find((profile) => sameName(profile.name, name));

/** The profiles whose name holds `text`. One that has exactly that name comes first. */
export function searchProfiles(all: readonly Profile[], text: string): Profile[] {
  const key = nameKey(text);
  const found = all.filter(({ name }) => nameKey(name).includes(key));
  const exact = findProfile(found, text);
  return exact ? [exact, ...found.filter((other) => other !== exact)] : found;
}
