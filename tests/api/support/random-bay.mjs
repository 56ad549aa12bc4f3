// Makes random changes to one bay through every door, and holds the server to those that it acknowledged.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { BayModel, GAME_SHOTS, MULLIGANS } from './bay-model.mjs';
import { openMonitor, openStreamPort, openWebSocket } from './clients.mjs';
import { listLeaderboards, listRounds, listShots } from './golf.mjs';
import { CHIP } from './server.mjs';

/** The most that one page of rounds or leaderboards holds. */
const PAGE = 200;

/** Returns a function that gives whole numbers from 0 to below its argument. The generator is Park and Miller's. */
export function seededRandom(seed) {
  let state = 1 + ((seed * 7919) % 2147483646);
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

// A round is known by its player's name, a game by the distance to its pin, and a shot by its spin.
const roundTag = (round) => round.players[0].name;
const gameTag = (game) => `Game at ${game.pin[0]}`;

export class RandomBay {
  /** How many changes of each kind were acknowledged, by each door. */
  acknowledged = new Map();
  #model = new BayModel();
  /** The change that has been sent and not answered. After a kill it must be there whole, or not at all. */
  #pending;
  #changesSinceCheck = 0;
  #serial = 0;
  /** The server's id of each round and game, by its tag. */
  #ids = new Map();
  #server;
  #id;
  #course;
  #random;
  #monitor;
  #streams;

  constructor(server, id, course, random) {
    this.#server = server;
    this.#id = id;
    this.#course = course;
    this.#random = random;
  }

  async connect() {
    this.#monitor = await openMonitor(this.#server, this.#id);
    this.#streams = { line: await openStreamPort(this.#server), WebSocket: await openWebSocket(this.#server) };
    for (const display of Object.values(this.#streams)) {
      await display.ask({ type: 'subscribe', bays: [this.#id], mode: 'summary' }, 'subscribed');
    }
  }

  /** Makes one change, and returns when it is acknowledged. */
  async change() {
    const choices = Object.entries(this.#possibleChanges(++this.#serial)).filter(([, change]) => change);
    const weighted = choices.flatMap((choice) => Array(choice[1].weight ?? 1).fill(choice));
    const [kind, change] = this.#choose(weighted);
    const door = this.#choose([
      'HTTP',
      ...(change.command ? ['line', 'WebSocket'] : []),
      ...(change.ball ? ['monitor'] : []),
    ]);
    ++this.#changesSinceCheck;
    this.#pending = { ...change, door, name: `${kind} by ${door}` };
    await this.#send(this.#pending);
    change.apply(this.#model, door);
    this.acknowledged.set(this.#pending.name, (this.acknowledged.get(this.#pending.name) ?? 0) + 1);
    this.#pending = undefined;
  }

  #choose(list) {
    return list[this.#random(list.length)];
  }

  async #send({ door, request, status = 200, body, command, ball }) {
    if (door === 'monitor') return this.#monitor.hit(ball);
    if (door !== 'HTTP') return this.#streams[door].ask({ bay: this.#id, ...command }, 'ok');
    const answer = await this.#server.call(request, status, body);
    if (answer.round) this.#ids.set(roundTag(answer.round), answer.round.id);
    if (answer.pin) this.#ids.set(gameTag(answer), answer.id);
  }

  /** Every kind of change, or something falsy where the rules would refuse it now. `serial` makes its values new. */
  #possibleChanges(serial) {
    const { round, game, card, playingRound, rounds } = this.#model;
    const bay = `/api/v1/bays/${this.#id}`;
    const gamePath = `/api/v1/games/${this.#ids.get(game?.tag)}`;
    const endedRoundId = !round && !game && this.#ids.get(rounds.at(-1)?.tag);
    const mayHit = !game || game.counted < GAME_SHOTS;
    const launch = { ...CHIP, spin_rpm: 1000 + (serial % 9000) };
    const swing = { club: 'SW', power: 0.1 };
    const own = { player: `Golfer ${serial}`, bag: this.#choose(['tour', 'average', 'beginner']) };
    const temperature_c = (serial % 4000) / 100;
    const setup = { ...own, conditions: { air: { temperature_c } } };
    const aim_offset_deg = (1 + (serial % 1999)) / 100;
    const plan = { course: this.#course, players: [{ name: `Player ${serial}` }], mulligans: MULLIGANS };
    const target_m = (10_000 + (serial % 30_000)) / 100;
    const strokes = 1 + this.#random(99);
    const leave = (model) => model.leaveActivity();
    const action = (body, apply, weight) => ({
      request: `PATCH ${bay}/round`,
      body,
      command: { type: 'round', ...body },
      apply,
      weight,
    });
    return {
      shot: mayHit && {
        weight: 10,
        request: `POST ${bay}/shots`,
        status: 201,
        body: launch,
        command: { type: 'play', launch },
        ball: { Speed: 14, VLA: 30, TotalSpin: launch.spin_rpm },
        apply: (model, door) => model.hit(door === 'monitor' ? 'monitor' : 'api', launch.spin_rpm),
      },
      swing: mayHit && {
        weight: 2,
        request: `POST ${bay}/swing`,
        status: 201,
        body: swing,
        command: { type: 'swing', ...swing },
        apply: (model) => model.hit('swing', undefined),
      },
      setup: {
        weight: 2,
        request: `PATCH ${bay}`,
        body: setup,
        command: { type: 'set', ...setup },
        apply: (model) => (model.own = { ...own, temperature_c }),
      },
      correction: {
        request: `PATCH ${bay}/corrections`,
        body: { device: 'Spare', aim_offset_deg },
        apply: (model) => (model.aimOffset = aim_offset_deg),
      },
      'round start': {
        weight: round ? 1 : 4,
        request: `POST ${bay}/round`,
        status: 201,
        body: plan,
        command: { type: 'round', action: 'start', ...plan },
        apply: (model) => model.startRound(roundTag(plan)),
      },
      'round end': round && { request: `DELETE ${bay}/round`, command: { type: 'round', action: 'end' }, apply: leave },
      'pick-up': playingRound && action({ action: 'pick_up' }, (model) => model.pickUp(), 3),
      mulligan: round?.canMulligan && action({ action: 'mulligan' }, (model) => model.mulligan(), 2),
      undo: round?.cards.length > 1 && action({ action: 'undo' }, (model) => model.undo(), 3),
      score:
        card?.scores[0] &&
        card.scores[0] !== strokes &&
        action({ action: 'score', player: 0, hole: 1, strokes }, (model) => model.correctFirstHole(strokes), 2),
      resume: endedRoundId && {
        weight: 4,
        request: `PATCH /api/v1/rounds/${endedRoundId}`,
        body: { action: 'resume' },
        apply: (model) => model.resumeRound(),
      },
      'game start': {
        request: 'POST /api/v1/games',
        status: 201,
        body: { kind: 'closest_to_pin', bays: [this.#id], shots: GAME_SHOTS, target_m },
        apply: (model) => model.startGame(gameTag({ pin: [target_m] })),
      },
      'game undo': game?.counted > 0 && {
        weight: 3,
        request: `POST ${gamePath}/undo`,
        body: { bay: this.#id },
        apply: (model) => --model.game.counted,
      },
      'game finish': game && { request: `POST ${gamePath}/finish`, apply: leave },
      'game deletion': game && { request: `DELETE ${gamePath}`, apply: leave },
    };
  }

  /** Fails unless the server has all that it acknowledged. With `far`, it also looks before the last check. */
  async check({ far = false } = {}) {
    const count = far ? PAGE : Math.min(PAGE, this.#changesSinceCheck + 2);
    const seen = await this.#look(count);
    if (this.#pending && !isDeepStrictEqual(seen, this.#model.view(count))) {
      const withPending = this.#model.copy();
      this.#pending.apply(withPending, this.#pending.door);
      if (isDeepStrictEqual(seen, withPending.view(count))) this.#model = withPending;
      else if (['shot', 'swing'].includes(this.#pending.name.split(' ')[0])) {
        // A shot clears a finished round from its bay before it is flown and saved, and a kill may come between.
        if (this.#model.round && !this.#model.playingRound) this.#model.leaveActivity();
      }
    }
    try {
      assert.deepEqual(seen, this.#model.view(count));
      await this.#checkBall();
    } catch (cause) {
      throw new Error(`bay ${this.#id}, with ${this.#pending?.name ?? 'nothing'} unanswered: ${cause.message}`, {
        cause,
      });
    }
    this.#pending = undefined;
    this.#changesSinceCheck = 0;
  }

  /** The ball on the card must lie where the stored shot that last moved it came to rest. */
  async #checkBall() {
    const { card, shots } = this.#model;
    if (!card || card.ball === null) return;
    const { round } = await this.#server.call(`GET /api/v1/bays/${this.#id}`, 200);
    const shot = (await listShots(this.#server, `bay=${this.#id}&limit=${shots.length - card.ball}`)).at(-1);
    const apart = Math.hypot(...shot.rest.map((value, axis) => value - round.players[0].ball[axis]));
    assert.ok(apart < 0.001, `the ball is ${apart} m from where shot ${shot.shot_id} left it`);
  }

  /** Reads from the server what `BayModel.view` foretells. */
  async #look(count) {
    const query = `bay=${this.#id}&limit=${count}`;
    const [bay, { devices }, shots, rounds, games] = await Promise.all([
      this.#server.call(`GET /api/v1/bays/${this.#id}`, 200),
      this.#server.call('GET /api/v1/doctor', 200),
      listShots(this.#server, query),
      listRounds(this.#server, query),
      listLeaderboards(this.#server, query),
    ]);
    for (const round of rounds) this.#ids.set(roundTag(round), round.id);
    for (const game of games) this.#ids.set(gameTag(game), game.id);
    const tagOf = (kind, id) =>
      [...this.#ids].find(([tag, known]) => known === id && tag.startsWith('Game') === (kind === 'game'))?.[0];
    return {
      bag: bay.bag,
      player: bay.round ? undefined : bay.player,
      temperature_c: bay.game ? undefined : bay.conditions.air.temperature_c,
      aimOffset:
        devices.find((each) => each.bay === this.#id && each.device === 'Spare')?.corrections.aim_offset_deg ?? 0,
      activity: bay.round ? roundTag(bay.round) : tagOf('game', bay.game),
      shots: shots.map(({ source, launch, activity }) => ({
        source,
        tag: source === 'swing' ? undefined : launch.spin_rpm,
        activity: activity && tagOf(activity.kind, activity.id),
      })),
      rounds: rounds.map(({ ended, finished, players: [player] }) => ({
        tag: player.name,
        inBay: ended === null,
        scores: player.scores,
        mulligans: player.mulligans_left,
        strokes: finished ? undefined : player.strokes,
      })),
      games: games.map((game) => ({
        tag: gameTag(game),
        inBay: !game.finished,
        counted: game.entries.reduce((sum, entry) => sum + entry.shots, 0),
      })),
    };
  }
}
