// The page's names for courses, rounds and games as the server sends them. A course has its own axes, in which
// x and z lie on the map and y is up.
import type { AnswerOf, Schemas } from './schema';

export type CourseListing = AnswerOf<'listCourses'>['courses'][number];
export type Course = Schemas['Course'];
export type Hole = Course['holes'][number];

export type Round = Schemas['round_state'];
export type HoleListing = Round['holes'][number];
/** The rules that a player chooses for any course. Whether a round is footgolf follows from the bay's ball. */
export type RoundRules = Omit<Round['rules'], 'footgolf' | 'course_altitude' | 'net' | 'max_over_par'>;
export type Format = Round['format'];
/** A player or a team, as the format scores them. */
export type Side = Round['sides'][number];
export type RoundPlayer = Round['players'][number];
/** The stroke that is to be played next. */
export type Turn = NonNullable<Round['turn']>;
export type LastStroke = NonNullable<Round['last']>;

export type Game = Schemas['game_state'];
export type GameKind = Game['kind'];
export type GameEntry = Game['entries'][number];
