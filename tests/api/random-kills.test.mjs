// Three bays and the front desk make random changes until the server is killed. Nothing acknowledged may be lost.
// TEST_KILLS is how many kills there are. TEST_SEED picks the changes and the moments, though not the server's timing.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addCourse, LONG_FIELD, testVenue } from './support/golf.mjs';
import { RandomBay, seededRandom } from './support/random-bay.mjs';

const KILLS = Number(process.env.TEST_KILLS ?? 25);
const SEED = Number(process.env.TEST_SEED ?? 1);
assert.ok(Number.isInteger(KILLS) && Number.isInteger(SEED), 'TEST_KILLS and TEST_SEED must be whole numbers');
const CLEAN_STOPS = 10;
/** The moment of a kill is set by one of the first so many answers of a server's life. */
const MOST_ANSWERS = 40;
const MOST_DELAY_MS = 8;

/** Changes the wind of the whole venue, with the methods of a `RandomBay`. */
class FrontDesk {
  #server;
  #answered = 0;
  #sent = 0;

  constructor(server) {
    this.#server = server;
  }

  async change() {
    this.#sent = (this.#answered + 1) % 360;
    await this.#server.call('PATCH /api/v1/bays', 200, { conditions: { wind: { from_deg: this.#sent } } });
    this.#answered = this.#sent;
  }

  async check() {
    const { from_deg } = (await this.#server.call('GET /api/v1/bays', 200)).conditions.wind;
    assert.ok([this.#answered, this.#sent].includes(from_deg), `the wind is from ${from_deg}, not ${this.#answered}`);
    this.#answered = this.#sent = from_deg;
  }
}

/** Half of the kills are sent in the same tick as an answer is read, and the others a few milliseconds after one. */
async function changeUntilKilled(clients, random, stop) {
  let answersLeft = 1 + random(MOST_ANSWERS);
  const delayMs = random(2) * (1 + random(MOST_DELAY_MS));
  let death;
  const kill = () => (death ??= stop());
  const work = async (client) => {
    try {
      while (!death) {
        await client.change();
        if (--answersLeft !== 0) continue;
        if (delayMs > 0) await sleep(delayMs);
        kill();
      }
    } catch (error) {
      // After the kill, a change is refused or loses its connection. Before it, none may fail.
      if (death) return;
      await kill();
      throw error;
    }
  };
  await Promise.all(clients.map(work));
  await death;
}

/** Ends the server `times` times with `stop`, and checks after each start that it has all that it acknowledged. */
async function survive(server, named, times, stop) {
  const random = seededRandom(SEED);
  const course = await addCourse(server, LONG_FIELD);
  const bays = named.map(({ id }) => new RandomBay(server, id, course, seededRandom(random(1_000_000))));
  const clients = [...bays, new FrontDesk(server)];

  for (let done = 0; done < times; ++done) {
    await Promise.all(bays.map((bay) => bay.connect()));
    await changeUntilKilled(clients, random, stop);
    await server.start();
    await Promise.all(clients.map((client) => client.check()));
  }
  for (const bay of bays) await bay.check({ far: true });

  const counts = bays.flatMap((bay) => [...bay.acknowledged]);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  assert.ok(total > 0, 'no change to a bay was acknowledged');
  process.stdout.write(`${total} changes to bays, of ${new Map(counts).size} kinds and doors, were all kept\n`);
}

testVenue(`${KILLS} random kills lose nothing that was acknowledged (seed ${SEED})`, (server, ...bays) =>
  survive(server, bays, KILLS, () => server.kill()),
);

testVenue(`${CLEAN_STOPS} clean stops in the middle of play lose nothing (seed ${SEED})`, (server, ...bays) =>
  survive(server, bays, CLEAN_STOPS, () => server.terminate()),
);
