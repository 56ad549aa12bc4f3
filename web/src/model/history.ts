// The page's names for what the history's routes send and take, and the labels that go with them.
import { clubName, clubTitle, PUTTER } from './clubs';
import type { AnswerOf, BodyOf, QueryOf, Schemas } from './schema';

/** A part that is absent matches every shot. An empty player matches the shots that have no player. */
export type Filter = Pick<
  QueryOf<'listShots'>,
  'player' | 'club' | 'club_label' | 'ball_label' | 'tag' | 'source' | 'session' | 'import' | 'drill'
>;

export type ClubFilter = Pick<Filter, 'club' | 'club_label'>;

export type Source = NonNullable<Filter['source']>;
export const SOURCE_NAMES: Record<Source, string> = {
  monitor: 'Monitor',
  import: 'Imports',
  swing: 'Swing meter',
  test: 'Test shots',
  demo: 'Demo',
  api: 'API',
};
export const SOURCES = Object.keys(SOURCE_NAMES) as Source[];

export type ShotRecord = Schemas['Record'];
export type ShotChange = BodyOf<'changeShot'>;
export type ShotPage = AnswerOf<'listShots'>;

export type Edit = Schemas['Edit'];
export type ChosenShots = { shot_ids: number[] } | { filter: Schemas['ShotFilter'] };
export type EditAction = Pick<BodyOf<'editShots'>, 'change' | 'delete'>;

export type Stats = Schemas['Stats'];
export type ClubStats = Schemas['ClubStats'];
export type Session = Schemas['SessionStats'];
export type Spread = Schemas['Spread'];
export type Ellipse = Schemas['Ellipse'];
export type Spot = Schemas['PlottedShot'];
/** Which of a shot's two places is meant: where the ball first landed, or where it stopped. */
export type Reach = keyof NonNullable<ClubStats['ellipse']>;

/** The tag that keeps a shot out of the figures. */
export const PART_SWING = 'part swing';

export const clubLabel = (club: string | null | undefined): string => (club ? clubName(club) : 'No club');
export const playerLabel = (player: string | undefined): string => player || 'No name';

/** Putts would squeeze the other clubs into a corner of a chart, so they are drawn only when they are alone. */
export function chartedClubs(clubs: ClubStats[]): ClubStats[] {
  return clubs.length > 1 ? clubs.filter(({ club }) => club !== PUTTER) : clubs;
}

/** Whether a filter asks for less than all of a player's shots. */
export const isNarrowed = (filter: Filter): boolean =>
  Object.values<unknown>({ ...filter, player: undefined }).some((part) => part !== undefined);

/** Splits what was typed at its commas. */
export const tagsOf = (text: string): string[] => [...new Set(text.split(',').flatMap((tag) => tag.trim() || []))];

/** "Sam's shots", "everyone's shots". */
export function whoseShots(player: string | undefined): string {
  if (player === '') return 'the shots with no name';
  return `${player ?? 'everyone'}’s shots`;
}

/** An export's file name without its ending, such as "loftwire-Sam-7-iron-shots". */
export function exportName(filter: Filter): string {
  const { player, club, club_label, ball_label, tag, source, session, import: id } = filter;
  const parts = [
    player === undefined ? 'all players' : playerLabel(player),
    (club || club_label) && clubTitle({ club, club_label }),
    ball_label,
    tag,
    source,
    session !== undefined && `session ${session}`,
    id !== undefined && `import ${id}`,
    filter.drill !== undefined && `drill ${filter.drill}`,
  ];
  return ['loftwire', ...parts.filter(Boolean), 'shots'].join('-').replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
}
