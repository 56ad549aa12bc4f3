// The page's names for what the history's routes send and take, and the labels that go with them.
import { clubName, PUTTER } from './clubs';
import type { AnswerOf, BodyOf, QueryOf, Schemas } from './schema';

/** A part that is absent matches every shot. An empty player matches the shots that have no player. */
export type Filter = Pick<QueryOf<'listShots'>, 'player' | 'club' | 'session'>;

export type ShotRecord = Schemas['Record'];
export type ShotChange = BodyOf<'changeShot'>;
export type ShotPage = AnswerOf<'listShots'>;

export type Stats = Schemas['Stats'];
export type ClubStats = Schemas['ClubStats'];
export type Session = Schemas['SessionStats'];
export type Spread = Schemas['Spread'];
export type Ellipse = Schemas['Ellipse'];
export type Spot = Schemas['PlottedShot'];
/** Which of a shot's two places is meant: where the ball first landed, or where it stopped. */
export type Reach = keyof NonNullable<ClubStats['ellipse']>;

/** What the user can say about a file that does not state it. */
export type ImportHints = Omit<QueryOf<'importShots'>, 'replaces'>;
export type ImportReport = Schemas['ImportReport'];

export const clubLabel = (club: string | null | undefined): string => (club ? clubName(club) : 'No club');
export const playerLabel = (player: string | undefined): string => player || 'No name';

/** Putts would squeeze the other clubs into a corner of a chart, so they are drawn only when they are alone. */
export function chartedClubs(clubs: ClubStats[]): ClubStats[] {
  return clubs.length > 1 ? clubs.filter(({ club }) => club !== PUTTER) : clubs;
}
