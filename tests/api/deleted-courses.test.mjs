// Deleting a course never costs a round or a card.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  addCourse,
  changeRound,
  getRound,
  listRounds,
  listShots,
  LONG_FIELD,
  pick,
  testVenue,
} from './support/golf.mjs';

/** Its grid of heights takes a while to build, which gives a deletion time to arrive while a round is starting. */
const HILLS = {
  ...LONG_FIELD,
  name: 'Hills',
  holes: [{ par: 5, tees: [{ name: 'Back', at: [0, 0] }], pin: [700, 700] }],
  landforms: [{ kind: 'undulation', length_m: 90, height_m: 2 }],
};

const deleteCourse = (server, id, status) => server.call(`DELETE /api/v1/courses/${id}`, status);

/** Plays a hole and a stroke, ends the round, and returns it. */
async function playAndEnd(server, bay, course) {
  const { id } = await bay.startRound({ course, players: [{ name: 'Ann' }] });
  await bay.act('pick_up');
  await bay.hit();
  await bay.endRound();
  return getRound(server, id);
}

// The delays only vary the order of arrival. Either order is right, so none depends on the machine's speed.
for (const [startAfterMs, deleteAfterMs] of [
  [0, 5],
  [0, 50],
  [1, 0],
]) {
  testVenue(
    `of a start at ${startAfterMs} ms and a deletion at ${deleteAfterMs} ms, one is refused`,
    async (server, one) => {
      const course = await addCourse(server, HILLS);
      const statuses = await Promise.all([
        sleep(startAfterMs).then(() => server.statusOf('POST /api/v1/bays/1/round', { course })),
        sleep(deleteAfterMs).then(() => server.statusOf(`DELETE /api/v1/courses/${course}`)),
      ]);
      const started = statuses[0] === 201;
      assert.deepEqual(statuses, started ? [201, 409] : [404, 200]);
      await server.restart();
      assert.equal((await one.round())?.course, started ? course : undefined);
    },
  );
}

testVenue('a course cannot be deleted while a bay shows a round on it, finished or not', async (server, one) => {
  const course = await addCourse(server, LONG_FIELD);
  await one.startRound({ course });
  await deleteCourse(server, course, 409);
  await one.finishRound();
  await server.restart();
  await deleteCourse(server, course, 409);
  await one.endRound();
  await deleteCourse(server, course, 200);
  await server.call('POST /api/v1/bays/1/round', 404, { course });
});

testVenue('a start that was refused does not hold its course', async (server) => {
  const course = await addCourse(server, LONG_FIELD);
  await server.call('POST /api/v1/bays/1/round', 409, { course, holes: [7] });
  await deleteCourse(server, course, 200);
});

testVenue('a card outlives its course: it is read and corrected, but not resumed', async (server, one) => {
  const course = await addCourse(server, LONG_FIELD);
  const card = (round) => pick(round, 'id', 'course', 'course_name', 'holes', 'players', 'finished', 'ended');
  const round = await playAndEnd(server, one, course);
  await deleteCourse(server, course, 200);
  for (const restarted of [false, true]) {
    if (restarted) await server.killAndRestart();
    assert.deepEqual((await listRounds(server)).map(card), [card(round)]);
    assert.equal((await listShots(server, `round=${round.id}`)).length, 1);
    const corrected = await changeRound(server, round.id, 200, { action: 'score', player: 0, hole: 1, strokes: 2 });
    assert.deepEqual(pick(corrected.players[0], 'total', 'to_par'), { total: 2, to_par: -1 });
    assert.deepEqual(card(await changeRound(server, round.id, 200, { action: 'undo' })), card(round));
    await changeRound(server, round.id, 409, { action: 'resume' });
  }
});

testVenue("another course that takes a deleted one's id does not take its cards", async (server, one) => {
  const course = await addCourse(server, LONG_FIELD);
  const round = await playAndEnd(server, one, course);
  await deleteCourse(server, course, 200);
  await addCourse(server, {
    ...LONG_FIELD,
    holes: LONG_FIELD.holes.map((hole) => ({ ...hole, par: 5, pin: [400, 0] })),
  });
  await server.restart();
  assert.deepEqual(pick(await getRound(server, round.id), 'holes', 'players'), pick(round, 'holes', 'players'));
  await changeRound(server, round.id, 409, { action: 'resume' });
});

testVenue('of a resumption and a deletion at once, one is refused', async (server, one) => {
  const course = await addCourse(server, LONG_FIELD);
  const { id } = await playAndEnd(server, one, course);
  const statuses = await Promise.all([
    server.statusOf(`PATCH /api/v1/rounds/${id}`, { action: 'resume' }),
    server.statusOf(`DELETE /api/v1/courses/${course}`),
  ]);
  assert.deepEqual([...statuses].sort(), [200, 409]);
  await server.restart();
  assert.equal((await one.round())?.id, statuses[0] === 200 ? id : undefined);
});
