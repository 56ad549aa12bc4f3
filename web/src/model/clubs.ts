import { kindOf } from './ball';
import type { BayChange, BayState, Club, Launch, ServerInfo } from './wire';

export const PUTTER = 'PT';

const NAMES: Record<string, string> = {
  DR: 'Driver',
  PW: 'Pitching wedge',
  GW: 'Gap wedge',
  SW: 'Sand wedge',
  LW: 'Lob wedge',
  PT: 'Putter',
};
const FAMILIES: Record<string, string> = { W: 'wood', H: 'hybrid', I: 'iron' };

/** "I7" is "7 iron". */
export function clubName(code: string): string {
  const family = FAMILIES[code.charAt(0)];
  return NAMES[code] ?? (family ? `${code.slice(1)} ${family}` : code);
}

/** "I7" is "7i", as golfers write it. */
export function clubMark(code: string): string {
  return code.replace(/^([WHI])(\d)$/, (_, family: string, number: string) => number + family.replace('I', 'i'));
}

/** Anything that names a club: a shot, a bay, or a row of figures. */
export interface NamedClub {
  club?: string | null;
  club_label?: string;
}

/** Tells one club from another: two drivers differ by their labels. */
export const clubKey = ({ club, club_label }: NamedClub): string => `${club ?? ''}/${club_label ?? ''}`;

/** "7 iron", or with a label "Sand wedge · 54°". A label that names the kind stands alone, as "Old driver" does. */
export function clubTitle({ club, club_label: label = '' }: NamedClub): string {
  if (!club) return label || 'No club';
  const name = clubName(club);
  if (!label) return name;
  return label.toLowerCase().includes(name.toLowerCase()) ? label : `${name} · ${label}`;
}

type Clubs = Pick<ServerInfo, 'clubs' | 'bag'>;

/** The clubs of a usual bag, longest first, and the one in hand. */
export function usualClubs({ clubs, bag }: Clubs, inHand: string): Club[] {
  return clubs.filter((code) => code in bag || code === inHand);
}

/** A club that a bay can take. Its label is undefined if it is only a kind, and not one of the player's own. */
export interface OfferedClub {
  club: string;
  club_label?: string;
}

/** The player's own bag, or else a usual one, and the club in hand, longest first. `all` adds every other kind. */
export function clubsAtHand(info: Clubs, state: BayState, all = false): OfferedClub[] {
  const own = state.bag_clubs.map(({ club, label }) => ({ club, club_label: label }));
  const usual = own.length > 0 ? [state.club] : usualClubs(info, state.club);
  return info.clubs.flatMap((club): OfferedClub[] => {
    const ofKind = own.filter((one) => one.club === club);
    if (ofKind.length > 0) return ofKind;
    return all || usual.includes(club) ? [{ club }] : [];
  });
}

export const clubChange = ({ club, club_label }: OfferedClub): BayChange => ({ club, club_label });

/** The change that takes a club which an answer or an earlier state names. Its label may have left the bag since. */
export function takeClub(state: BayState, wanted: OfferedClub): BayChange {
  const inBag = state.bag_clubs.some(({ club, label }) => clubKey({ club, club_label: label }) === clubKey(wanted));
  return clubChange(inBag ? wanted : { club: wanted.club });
}

/** A tour player's launch with the club in hand, or with the next shorter one in the bag. A ball may have its own. */
export function typicalLaunch({ clubs, bag }: Clubs, { club, ball }: BayState): Launch | undefined {
  const { testLaunch } = kindOf(ball);
  if (testLaunch && club !== PUTTER) return testLaunch;
  return clubs
    .slice(clubs.indexOf(club))
    .map((code) => bag[code])
    .find(Boolean);
}
