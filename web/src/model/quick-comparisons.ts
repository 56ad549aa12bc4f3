// What a player's shots offer to compare.
import { mostHitClub } from './club-delivery';
import { clubKey, clubTitle, PUTTER, type NamedClub } from './clubs';
import type { ShotSets } from './comparison';
import { PART_SWING, type ClubFilter, type Session, type ShotRecord, type Stats } from './history';
import type { BagClub } from './players';

const MOST_OFFERED = 6;

/** The things to pick a set by, each with the most recently used first. */
export interface SetChoices {
  clubs: ClubFilter[];
  balls: string[];
  tags: string[];
  sessions: Session[];
  quick: QuickComparison[];
}

export interface QuickComparison extends ShotSets {
  name: string;
}

const clubFilter = ({ club, club_label = '' }: NamedClub): ClubFilter => ({ club: club ?? undefined, club_label });
const distinct = (clubs: NamedClub[]) => [...new Map(clubs.map((club) => [clubKey(club), clubFilter(club)])).values()];

function twoClubs(newer: ClubFilter, older: ClubFilter): QuickComparison {
  return { name: `${clubTitle(older)} or ${clubTitle(newer)}`, a: older, b: newer };
}

/** The latest two clubs of each kind that has several, such as two drivers. */
function clubsOfOneKind(clubs: ClubFilter[]): QuickComparison[] {
  return [...new Set(clubs.flatMap(({ club }) => club ?? []))].flatMap((kind) => {
    const [newer, older] = clubs.filter(({ club }) => club === kind);
    return newer && older ? twoClubs(newer, older) : [];
  });
}

/** The latest two balls or tags that one club was hit with. */
function twoLabels(recent: ShotRecord[], part: 'ball_label' | 'tag', labelsOf: (shot: ShotRecord) => string[]) {
  for (const club of distinct(recent)) {
    const [newer, older] = new Set(recent.filter((shot) => clubKey(shot) === clubKey(club)).flatMap(labelsOf));
    if (newer && older)
      return [
        {
          name: `${clubTitle(club)}: ${older} or ${newer}`,
          a: { ...club, [part]: older },
          b: { ...club, [part]: newer },
        },
      ];
  }
  return [];
}

/** The latest session's most hit club, against the session before in which it was hit. */
function twoSessions([latest, ...earlier]: Session[]): QuickComparison[] {
  const lastWith = (club: NamedClub) =>
    earlier.find(({ clubs }) => clubs.some((one) => clubKey(one) === clubKey(club)));
  const club = latest && mostHitClub(latest.clubs.filter(lastWith));
  if (!club) return [];
  const [a, b] = [lastWith(club), latest].map((one) => ({ ...clubFilter(club), session: one?.session }));
  return a && b ? [{ name: `${clubTitle(club)}: the last two sessions`, a, b }] : [];
}

const ballsOf = ({ ball_label }: ShotRecord) => (ball_label ? [ball_label] : []);
const tagsOf = ({ tags = [] }: ShotRecord) => tags;

/** The bag adds clubs that are still to be hit, as at the start of a fitting. */
export function setChoices(stats: Stats, latest: ShotRecord[], bag: BagClub[]): SetChoices {
  // A set of shots that do not count, such as those of a round, would be empty.
  const counted = stats.shots.filter(({ left_out, excluded }) => left_out === null && !excluded);
  const countedIds = new Set(counted.map(({ shot_id }) => shot_id));
  const recent = latest.filter(({ shot_id }) => countedIds.has(shot_id));
  const hit = distinct(counted.filter(({ club, club_label }) => club !== null || club_label !== ''));
  const clubs = distinct([...hit, ...bag.map(({ club, label }) => ({ club, club_label: label }))]);
  const [newer, older] = hit.filter(({ club }) => club !== PUTTER);
  const quick = [
    ...clubsOfOneKind(clubs),
    ...twoLabels(recent, 'ball_label', ballsOf),
    ...twoLabels(recent, 'tag', (shot) => tagsOf(shot).filter((tag) => tag !== PART_SWING)),
    ...twoSessions(stats.sessions),
    ...(newer && older && newer.club !== older.club ? [twoClubs(newer, older)] : []),
  ];
  return {
    clubs,
    balls: [...new Set(latest.flatMap(ballsOf))],
    tags: [...new Set(latest.flatMap(tagsOf))],
    sessions: stats.sessions,
    quick: quick.slice(0, MOST_OFFERED),
  };
}
