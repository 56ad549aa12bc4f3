// The page's names for what the server sends and takes about bays and shots. Every value is in SI units, and
// x is downrange, y is up and z is right.
import type { AnswerOf, BodyOf, Schemas } from './schema';

export type Vec3 = Schemas['vector'];
export type Place = Schemas['point'];
export type Hand = Schemas['hand'];
export type Club = Schemas['club_code'];
export type Surface = Schemas['surface'];

export type Launch = Schemas['full_launch'];
export type ClubData = Schemas['club_data'];
export type Ball = Schemas['ball_size'];
export type Net = Schemas['net'];
/** One cloth of a net. Its corners go from its origin along it, then up, and then back. */
export type Panel = Schemas['bay_state']['panels'][number];
export type Conditions = Schemas['full_conditions'];

export type Knot = Schemas['sample'];
export type ShotEvent = Schemas['moment'];
export type Path = Schemas['trajectory'];
export type SoftBody = Schemas['soft_body'];
export type SoftNet = Extract<SoftBody, { kind: 'net' }>;
export type SoftShell = Extract<SoftBody, { kind: 'shell' }>;

/** What is known of a shot as the ball leaves the club. */
export type Strike = Schemas['played'] & Schemas['strike'];
export type Outcome = Schemas['outcome'];
export type Summary = Schemas['summary'];
export type Diagnostics = Schemas['Diagnostics'];
/** The query string decides whether an answer has a path and diagnostics. The page always asks for both. */
export type Simulation = AnswerOf<'simulate'> & Required<Schemas['Extras']>;

export type BayState = Schemas['bay_state'];
export type Bay = Schemas['bay_snapshot'];
export type BayChange = Schemas['bay_changes'];
/** A setting that a round or a game may decide for its bay. */
export type Lockable = keyof BayState['locked'];
export type Monitor = BayState['monitor'];
/** Anything that has conditions: a bay, or the venue as a whole. */
export type HasConditions = Pick<BayState, 'conditions'>;
export type VenueChange = BodyOf<'changeBays'>;

export type ServerInfo = Schemas['Server'];
export type RemoteLink = AnswerOf<'getRemoteLink'>;
export type StoreHealth = Schemas['store_state'];

export type Terrain = Schemas['HeightGrid'];
export type Area = Schemas['Area'];
export type Range = Schemas['Range'];

export type Message = Schemas['server_message'];
export type ClientMessage = Schemas['client_message'];
