// The page's names for what it asks of courses, rounds, games and swings.
import type { AnswerOf, BodyOf, Schemas } from './schema';

type Require<Type, Keys extends keyof Type> = Type & Required<Pick<Type, Keys>>;

export type RoundPlan = Schemas['round_plan'];
export type Golfer = Require<NonNullable<RoundPlan['players']>[number], 'name' | 'hand'>;
/** A player in a form. Their handicap is the server's to work out until one is typed. */
export type GolferDraft = Golfer & { typedHandicap?: string };
export type Scoring = Require<Pick<RoundPlan, 'format' | 'net' | 'max_over_par'>, 'format' | 'net'>;
export type RecordingCheck = Schemas['RecordedRoundCheck'];
/** The spot that a practice round is played from. Without `from`, it is the hole's tee. */
export type Placing = Require<NonNullable<RoundPlan['practice']>, 'hole'>;
export type RoundAction = Schemas['round_action'];
/** What may be asked of a round by its id, which works even once the round has ended. */
export type StoredRoundAction = BodyOf<'changeStoredRound'>;

export type GamePlan = Schemas['GamePlan'];
export type Swing = Schemas['swing_choice'];
export type ClubRange = AnswerOf<'listClubs'>['clubs'][number];
export type CourseReport = Schemas['CourseReport'];
