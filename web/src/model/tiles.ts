import { across, DASH, inWords, measure, plain, sided, type Figure } from './format';
import { isPutt, progressAt, type Progress, type Shot } from './shot';
import { groundUnit, type Unit, type Units } from './units';
import type { ClubData, Launch, Outcome } from './wire';

/** All that a tile may read. Before the first shot there are only units. */
export interface Facts extends Partial<Progress> {
  units: Units;
  ground: Unit;
  putt: boolean;
  launch?: Launch;
  club?: ClubData;
  clubEstimate?: Outcome['club_estimate'];
  spinEstimated?: boolean;
  monitorCarry?: number;
}

export function factsAt(shot: Shot | undefined, t: number, units: Units): Facts {
  const putt = isPutt(shot);
  return {
    ...(shot && progressAt(shot, t)),
    units,
    putt,
    ground: groundUnit(units, putt),
    launch: shot?.strike.launch,
    club: shot?.strike.club_data,
    clubEstimate: shot?.outcome?.club_estimate,
    spinEstimated: shot?.strike.spin_estimated,
    monitorCarry: shot?.strike.monitor_carry_m,
  };
}

/** What a net did to the shot, a line for each thing. */
export function netWords({ net, ground, units }: Facts): string[] {
  const { free_carry_m, off_middle_m } = net ?? {};
  return [
    ...(off_middle_m === undefined ? [] : [`${inWords(measure(off_middle_m, units.height))} from the middle`]),
    ...(free_carry_m === undefined ? [] : [`Netted: would carry ${inWords(measure(free_carry_m, ground))}`]),
  ];
}

export interface Tile {
  label: string;
  read: (facts: Facts) => Figure;
  estimated?: (facts: Facts) => boolean | undefined;
}

function smash({ launch, club }: Facts): number | undefined {
  return launch && club?.speed_mps ? launch.speed_mps / club.speed_mps : undefined;
}

function faceToPath({ face_to_target_deg: face, path_deg: path }: ClubData = {}): number | undefined {
  return face === undefined || path === undefined ? undefined : face - path;
}

/** An estimate of the face is never set against a measured path, nor the other way about. */
function estimatedFaceToPath({ club = {}, clubEstimate = {} }: Facts): number | undefined {
  if (club.face_to_target_deg !== undefined || club.path_deg !== undefined) return undefined;
  return faceToPath({ face_to_target_deg: clubEstimate.face_deg, path_deg: clubEstimate.path_deg });
}

type Reader = (facts: Facts) => number | undefined;

/** A tile that shows the monitor's measurement, or failing that an estimate. */
function clubTile(
  label: string,
  measured: Reader,
  estimate: Reader,
  figure: (value: number | undefined, units: Units) => Figure = (value) => sided(value, '°'),
): Tile {
  return {
    label,
    read: (f) => figure(measured(f) ?? estimate(f), f.units),
    estimated: (f) => measured(f) === undefined && estimate(f) !== undefined,
  };
}

/** Every tile, in the order shown. Displays store these keys, so they are never renamed. */
export const TILES = {
  carry: { label: 'Carry', read: (f) => measure(f.carry_m, f.ground) },
  total: { label: 'Total', read: (f) => measure(f.total_m, f.ground) },
  offline: { label: 'Offline', read: (f) => across(f.offline_m, f.ground) },
  ball_speed: { label: 'Ball speed', read: (f) => measure(f.launch?.speed_mps, f.units.speed) },
  launch: { label: 'Launch', read: (f) => plain(f.launch?.vla_deg, '°') },
  direction: { label: 'Direction', read: (f) => sided(f.launch?.hla_deg, '°') },
  spin: { label: 'Spin', read: (f) => plain(f.launch?.spin_rpm, 'rpm', 0), estimated: (f) => f.spinEstimated },
  spin_axis: { label: 'Spin axis', read: (f) => sided(f.launch?.axis_deg, '°') },
  apex: { label: 'Apex', read: (f) => measure(f.apex_m, f.units.height, f.units.height === 'ft' ? 0 : 1) },
  curve: { label: 'Curve', read: (f) => across(f.landed?.curve_m, f.ground) },
  roll: { label: 'Roll', read: (f) => measure(f.rested?.roll_m, f.ground) },
  hang: { label: 'Hang time', read: (f) => plain(f.landed?.hang_s, 's') },
  descent: { label: 'Descent', read: (f) => plain(f.landed?.land_deg, '°') },
  land_speed: { label: 'Landing speed', read: (f) => measure(f.landed?.land_speed_mps, f.units.speed) },
  monitor_carry: { label: 'Monitor carry', read: (f) => measure(f.monitorCarry, f.ground) },
  club_speed: clubTile(
    'Club speed',
    (f) => f.club?.speed_mps,
    (f) => f.clubEstimate?.speed_mps,
    (value, units) => measure(value, units.speed),
  ),
  smash: { label: 'Smash', read: (f) => plain(smash(f), '', 2) },
  attack: { label: 'Attack', read: (f) => plain(f.club?.attack_deg, '°') },
  club_path: clubTile(
    'Club path',
    (f) => f.club?.path_deg,
    (f) => f.clubEstimate?.path_deg,
  ),
  face: clubTile(
    'Face',
    (f) => f.club?.face_to_target_deg,
    (f) => f.clubEstimate?.face_deg,
  ),
  face_to_path: clubTile('Face to path', (f) => faceToPath(f.club), estimatedFaceToPath),
  loft: { label: 'Dynamic loft', read: (f) => plain(f.club?.loft_deg, '°') },
  lie: { label: 'Lie', read: (f) => plain(f.club?.lie_deg, '°') },
  closure: { label: 'Closure rate', read: (f) => plain(f.club?.closure_rate_dps, '°/s', 0) },
} satisfies Record<string, Tile>;

export type TileId = keyof typeof TILES;

/** Carry is always shown, so it is not a choice. */
export const TILE_CHOICES = (Object.keys(TILES) as TileId[]).filter((id) => id !== 'carry');
export const DEFAULT_TILES: TileId[] = ['total', 'offline', 'ball_speed', 'launch', 'spin', 'spin_axis', 'apex'];
/** The tiles that are shown beside carry where there is little room. */
export const BRIEF_TILES: TileId[] = ['total', 'offline', 'ball_speed'];
export const MAX_TILES = 10;

const CLUB_TILES: TileId[] = ['club_speed', 'club_path', 'face', 'face_to_path', 'attack', 'smash'];

/** The tiles about the club that have a figure for this shot. */
export function clubTilesOf(shot: Shot, units: Units): TileId[] {
  const facts = factsAt(shot, 0, units);
  return CLUB_TILES.filter((id) => TILES[id].read(facts).digits !== DASH);
}
