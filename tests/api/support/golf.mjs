import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openMonitor, PROMPT_REPLIES } from './clients.mjs';
import { CHIP, eventually, PROXIED, withServer } from './server.mjs';

/** Bays 1 to 3 are always open, and any other device opens its own. No answer stops waiting for a slow commit. */
export const VENUE = {
  ...PROMPT_REPLIES,
  'bays.assign': 'device',
  'bays.named': ['1', '2', '3'].map((id) => ({ id, device: id })),
  'store.ack_wait_s': 3600,
};

export const DRIVE = { speed_mps: 60, vla_deg: 12, hla_deg: 0, spin_rpm: 2800, axis_deg: 0 };
export const NET = { from: [60, -20], to: [60, 20], height_m: 15 };
export const ANN_AND_BOB = [{ name: 'Ann' }, { name: 'Bob', hand: 'LH' }];

/** A setup that differs from the default in every part that a round or a game lays its own over. */
export const OWN_SETUP = {
  player: 'Zoë',
  hand: 'LH',
  club: 'I5',
  target_m: 77,
  aim_deg: 4,
  conditions: { air: { altitude_m: 300 }, wind: { speed_mps: 2, from_deg: 45 }, ground: { stimp_ft: 12 } },
};

/** A level course whose three par 3s are too long for a chip to finish, so that its cards are easy to foretell. */
export const LONG_FIELD = {
  version: 1,
  name: 'Long Field',
  surface: 'fairway',
  holes: [0, 100, 200].map((z) => ({ par: 3, tees: [{ name: 'Back', at: [0, z] }], pin: [900, z] })),
};

/** Nine holes of 5 m, on which `TAP` finishes within a gimme of 3 m. */
export const TINY_NINE = {
  version: 2,
  name: 'Tiny Nine',
  surface: 'green',
  holes: [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({
    par: 3,
    tees: [{ name: 'Back', at: [0, 30 * n] }],
    pin: [5, 30 * n],
  })),
};
export const TAP = { speed_mps: 2.6, vla_deg: 1, hla_deg: 8, spin_rpm: 0, axis_deg: 0 };

export const pick = (object, ...keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

/** What a bay shows of how its next shot will be played. */
export const setupOf = (bay) =>
  pick(bay, 'player', 'hand', 'club', 'target_m', 'aim_deg', 'bag', 'conditions', 'ball', 'panels', 'locked');

/** The state of play in a round, without the fields that tell how it came about. */
export const cardOf = (round) => pick(round, 'course', 'rules', 'holes', 'hole', 'players', 'turn', 'finished');

export const scoresOf = (round) => round.players.map((player) => player.scores);
export const idsOf = (list) => list.map((each) => each.id);

/** The routes of one bay. A method that takes a `status` returns the refusal if that status is one. */
export class Bay {
  constructor(server, id, headers) {
    this.server = server;
    this.id = id;
    this.headers = headers;
  }

  #call(method, part, status, body) {
    return this.server.call(`${method} /api/v1/bays/${this.id}${part}`, status, body, this.headers);
  }

  get(status = 200) {
    return this.#call('GET', '', status);
  }

  set(changes) {
    return this.#call('PATCH', '', 200, changes);
  }

  hit(launch = CHIP) {
    return this.#call('POST', '/shots', 201, launch);
  }

  async setup() {
    return setupOf(await this.get());
  }

  async round() {
    return (await this.get()).round;
  }

  /** Starts a round, by default Ann's and Bob's on the first two holes of Heron Marsh, and returns it. */
  async startRound(plan) {
    const body = { course: 'heron-marsh', holes: [1, 2], players: ANN_AND_BOB, ...plan };
    return (await this.#call('POST', '/round', 201, body)).round;
  }

  /** Returns the round after this action, which is a name or a whole body. */
  async act(action, status = 200) {
    const answer = await this.#call('PATCH', '/round', status, typeof action === 'string' ? { action } : action);
    return status === 200 ? answer.round : answer;
  }

  /** Picks up every ball until the card is complete, and returns the round. */
  async finishRound() {
    let round = await this.round();
    while (!round.finished) round = await this.act('pick_up');
    return round;
  }

  endRound(status = 200) {
    return this.#call('DELETE', '/round', status);
  }

  /** The headers of a phone that holds only this bay's token. */
  async tokenHeaders() {
    const { token } = await this.#call('GET', '/remote', 200);
    return { ...PROXIED, Authorization: `Bearer ${token}` };
  }
}

/** Connects a device, which opens its bay. `leave` hangs up, and waits until the bay has no monitor or has closed. */
export async function openDeviceBay(server, device) {
  const monitor = await openMonitor(server, device);
  assert.equal(await monitor.heartbeat(), 200, `the monitor ${device} was turned away`);
  const leave = async () => {
    await monitor.close();
    await eventually(async () => (await listBays(server)).every((bay) => bay.id !== device || !bay.monitor.connected));
  };
  return { bay: new Bay(server, device), leave };
}

export const listBays = async (server) => (await server.call('GET /api/v1/bays', 200)).bays;
export const listShots = async (server, query = '') => (await server.call(`GET /api/v1/shots?${query}`, 200)).shots;
export const listRounds = async (server, query = '') => (await server.call(`GET /api/v1/rounds?${query}`, 200)).rounds;
export const getRound = (server, id) => server.call(`GET /api/v1/rounds/${id}`, 200);
export const changeRound = (server, id, status, body, headers) =>
  server.call(`PATCH /api/v1/rounds/${id}`, status, body, headers);

/** The games that are up on the displays. */
export const listGames = async (server) => (await server.call('GET /api/v1/games', 200)).games;
/** Every game that was ever played. */
export const listLeaderboards = async (server, query = '') =>
  (await server.call(`GET /api/v1/leaderboards?${query}`, 200)).games;
export const getGame = (server, id) => server.call(`GET /api/v1/games/${id}`, 200);
export const finishGame = (server, id) => server.call(`POST /api/v1/games/${id}/finish`, 200);
/** Starts a game, by default a long drive contest across the venue. */
export const startGame = (server, plan, headers) =>
  server.call('POST /api/v1/games', 201, { kind: 'long_drive', ...plan }, headers);

export const addCourse = async (server, course) =>
  (await server.call('POST /api/v1/courses', 201, JSON.stringify(course))).id;

/** Adds a test that runs `use` with a server that has the settings `VENUE`, and with its three bays. */
export function testVenue(name, use, settings) {
  const bays = (server) => VENUE['bays.named'].map(({ id }) => new Bay(server, id));
  test(
    name,
    withServer({ ...VENUE, ...settings }, (server) => use(server, ...bays(server))),
  );
}
