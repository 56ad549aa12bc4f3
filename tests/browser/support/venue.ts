// A venue in use, with figures that a golfer would believe, for the tests and pictures that need every view filled.
import type { APIRequestContext } from '@playwright/test';
import { shotCounts, type DrillPlan } from '../../../web/src/model/drills';
import type { GolfEvent } from '../../../web/src/model/events';
import { bayNow, call } from './play';
import { storeShots } from './players';

/** The settings of a server with four bays. The test's monitor is in the first. */
export const FOUR_BAYS = {
  'bays.assign': 'device',
  'bays.named': ['1', '2', '3', '4'].map((id) => ({ id, device: id === '1' ? 'Test monitor' : id })),
};

/** Gives numbers from -1 to 1 that cluster about 0, and the same ones on every run. */
export function scatter(seed: number): () => number {
  const next = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647;
  return () => (next() + next() + next()) / 1.5 - 1;
}
type Scatter = ReturnType<typeof scatter>;

const BAG = [
  { club: 'DR', mph: 148, vla: 12.5, rpm: 2700 },
  { club: 'W3', mph: 137, vla: 12, rpm: 3600 },
  { club: 'H3', mph: 124, vla: 13.5, rpm: 4400 },
  { club: 'I6', mph: 114, vla: 16, rpm: 5600 },
  { club: 'I7', mph: 108, vla: 17.5, rpm: 6300 },
  { club: 'I8', mph: 102, vla: 19.5, rpm: 7000 },
  { club: 'I9', mph: 96, vla: 22, rpm: 7800 },
  { club: 'PW', mph: 88, vla: 25, rpm: 8600 },
];

/** Stores a session a week up to last week, each with six shots of each club, and each a little faster than the last. */
export function storeSessions(request: APIRequestContext, player: string, weeks: number, off = scatter(7)) {
  const rows = ['time,club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg'];
  for (let week = weeks; week > 0; week--) {
    let time = new Date(Date.now() - week * 7 * 86_400_000).setUTCHours(18, 0, 0, 0);
    for (const { club, mph, vla, rpm } of BAG)
      for (let shot = 0; shot < 6; shot++) {
        const launch = [mph * (1 - week / 150 + off() / 25), vla + 2 * off(), 4 * off(), rpm + 500 * off(), 9 * off()];
        rows.push([new Date((time += 50_000)).toISOString(), club, ...launch.map((value) => value.toFixed(1))].join());
      }
  }
  return storeShots(request, player, rows.join('\n'));
}

/** Launches that stop about `metres` away. The last is a full drive. */
const SWINGS = [
  { metres: 0, speed: 2, vla: 30, rpm: 1500 },
  { metres: 10, speed: 8.5, vla: 30, rpm: 2800 },
  { metres: 25, speed: 15, vla: 30, rpm: 4500 },
  { metres: 55, speed: 25.5, vla: 29, rpm: 6800 },
  { metres: 95, speed: 37, vla: 26, rpm: 8500 },
  { metres: 140, speed: 48.5, vla: 18, rpm: 6500 },
  { metres: 180, speed: 56, vla: 14, rpm: 4600 },
  { metres: 235, speed: 66, vla: 12.5, rpm: 2700 },
] as const;

function swingFor(wanted: number) {
  const short = SWINGS.filter(({ metres }) => metres < wanted).at(-1) ?? SWINGS[0];
  const long = SWINGS.find(({ metres }) => metres >= wanted);
  const share = long ? (wanted - short.metres) / (long.metres - short.metres) : 0;
  const part = (name: 'speed' | 'vla' | 'rpm') => short[name] + share * ((long ?? short)[name] - short[name]);
  return { speed_mps: part('speed'), vla_deg: part('vla'), spin_rpm: part('rpm') };
}

/** Hits at the bay's target as a fair amateur would, for as long as `more` says. */
async function playWhile(
  request: APIRequestContext,
  bay: string,
  off: Scatter,
  more: (state: Awaited<ReturnType<typeof bayNow>>) => boolean,
): Promise<void> {
  for (let state = await bayNow(request, bay); more(state); state = await bayNow(request, bay)) {
    const metres = state.target_m * (1 + off() / 6);
    const launch =
      state.club === 'PT'
        ? { speed_mps: 1.47 * Math.sqrt(metres), vla_deg: 1, spin_rpm: 0, hla_deg: off(), axis_deg: 0 }
        : { ...swingFor(metres), hla_deg: 8 * off(), axis_deg: 12 * off() };
    await call(request, 'POST', `bays/${bay}/shots`, launch);
  }
}

/** Starts a round in a bay, and plays it until `holes` are finished. */
export async function playHoles(request: APIRequestContext, bay: string, plan: object, holes: number, seed = 11) {
  await call(request, 'POST', `bays/${bay}/round`, plan);
  await playWhile(
    request,
    bay,
    scatter(seed),
    ({ round }) => round?.finished === false && round.hole !== round.holes[holes]?.number,
  );
}

/** Starts a drill in a bay, and hits `shots` of it, or all. */
export async function playDrill(request: APIRequestContext, bay: string, plan: DrillPlan, shots = Infinity, seed = 5) {
  await call(request, 'POST', `bays/${bay}/drill`, plan);
  await playWhile(
    request,
    bay,
    scatter(seed),
    ({ drill }) => drill?.finished === false && shotCounts(drill).hit < shots,
  );
}

interface Plan {
  names: [string, string, string, string, string];
  event: string;
  /** The holes of the event. */
  holes: number[];
}

/**
 * The first name is in bay 1, with past sessions, a drill and a card in the event. The next two have finished the event,
 * the fourth is playing it in bay 2, and the fifth is on the range in bay 3 with a round saved. Bay 4 is free.
 */
export async function fillVenue(request: APIRequestContext, { names, event: name, holes }: Plan) {
  const [first, second, third, fourth, fifth] = names;
  const course = 'heron-marsh';
  const round = { course, holes, format: 'stableford' };
  const closes = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
  const { id: event } = await call<GolfEvent>(request, 'POST', 'events', { name, season: 'Winter', closes, round });
  const entry = (...entrants: string[]) => ({ event, players: entrants.map((name) => ({ name })) });
  const book = (bay: string, minutes: number) => call(request, 'POST', `bays/${bay}/booking`, { minutes });

  await storeSessions(request, first, 4);
  await Promise.all([book('1', 48), book('2', 95)]);
  await playHoles(request, '3', { course, players: [{ name: fifth }] }, 1);
  await call(request, 'DELETE', 'bays/3/round');
  await book('3', 25);
  await call(request, 'PATCH', 'bays/3', { player: fifth, club: 'I7', target_m: 140 });
  await call(request, 'POST', 'bays/3/shots', { ...swingFor(140), hla_deg: 1, axis_deg: -4 });
  await playHoles(request, '2', entry(fourth), Math.floor(holes.length / 2), 3);
  await playHoles(request, '1', entry(first, second, third), holes.length);
  const card = (await bayNow(request)).round?.id ?? 0;
  await call(request, 'DELETE', 'bays/1/round');
  await call(request, 'PATCH', 'bays/1', { player: first });
  await playDrill(request, '1', { kind: 'distance_test' });
  const drill = (await bayNow(request)).drill?.id ?? 0;
  await call(request, 'DELETE', 'bays/1/drill');
  return { event, card, drill };
}
