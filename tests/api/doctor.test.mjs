import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openMonitor, PROMPT_REPLIES } from './support/clients.mjs';
import { Bay, listShots } from './support/golf.mjs';
import { runLoftwire, withServer } from './support/server.mjs';

const testMonitor = (name, use) =>
  test(
    name,
    withServer(PROMPT_REPLIES, async (server) => {
      const monitor = await openMonitor(server, 'Mine');
      await use(server, monitor);
      await monitor.close();
    }),
  );
const summary = async (server) => (await server.call('GET /api/v1/doctor', 200)).summary;
const correct = (server, changes) =>
  server.call('PATCH /api/v1/bays/1/corrections', 200, { device: 'Mine', ...changes });
const irons = (Speed, count = 10) =>
  Array.from({ length: count }, (_, at) => ({ Speed: Speed + at * 0.4, VLA: 19, TotalSpin: 6500 }));

testMonitor('all is well only on evidence, and not while a wrong unit lasts', async (server, monitor) => {
  await monitor.heartbeat();
  const unseen = async () => (await summary(server)).unseen.map(({ code }) => code);
  assert.deepEqual([(await summary(server)).state, await unseen()], ['unproven', ['no_shot_yet']]);
  await monitor.hit(...irons(48));
  const [{ findings }] = (await server.call('GET /api/v1/doctor', 200)).devices;
  assert.deepEqual(findings[0].values, { sent_in: 'mps', read_as: 'mph', basis: 'launch' });
  assert.equal((await summary(server)).state, 'problems');
  await correct(server, findings[0].suggestion);
  assert.deepEqual(await unseen(), ['speed_unit_unconfirmed']);
  await monitor.hit(...irons(49, 4));
  assert.equal((await summary(server)).state, 'well');
  assert.match(await runLoftwire('doctor', '--port', server.ports.http_port), /All is well/);

  await monitor.send(...irons(115, 2).map((BallData) => ({ BallData })));
  assert.match(await runLoftwire('doctor', '--port', server.ports.http_port), /Remove the correction/);
});

testMonitor(
  "a left-hander's mirrored shots are put right, and a right-hander's are left alone",
  async (server, monitor) => {
    await correct(server, { mirror_left_handed: true });
    await monitor.hit({ Speed: 110, VLA: 17, HLA: 2, TotalSpin: 6000, SpinAxis: 5 });
    await new Bay(server, '1').set({ hand: 'LH' });
    await monitor.hit({ Speed: 111, VLA: 17, HLA: 2, TotalSpin: 6000, SpinAxis: 5 });
    assert.deepEqual(
      (await listShots(server)).map(({ launch }) => [launch.hla_deg, launch.axis_deg]),
      [
        [-2, -5],
        [2, 5],
      ],
    );
  },
);

testMonitor('club fields that are 0 are absent, and `send --club` is stored as that club', async (server, monitor) => {
  await monitor.send({
    BallData: irons(110)[0],
    ClubData: { Speed: 0, Path: -2, Loft: 0, FaceToTarget: 0 },
    ShotDataOptions: { ContainsClubData: true },
  });
  await runLoftwire('send', '--club', '7i', '--port', server.monitorPort);
  const [sent, measured] = await listShots(server);
  assert.deepEqual(measured.club_data, { path_deg: -2 });
  assert.deepEqual([sent.club, (await new Bay(server, '1').get()).club], ['I7', 'DR']);
});

testMonitor('irons in m/s with no spin get their likely cause in the summary', async (server, monitor) => {
  await monitor.hit(...irons(48, 12).map(({ Speed, VLA }) => ({ Speed, VLA })));
  const { state, text, unseen } = await summary(server);
  assert.deepEqual([state, text], ['unproven', 'Ball speed may be in the wrong unit.']);
  assert.match(unseen[0].text, /sent in m\/s/);
});

testMonitor('one good shot does not clear a connector that loses many', async (server, monitor) => {
  await monitor.hit(...irons(110, 5));
  await monitor.send(...[95, 96].map((VLA) => ({ BallData: { Speed: 110, VLA } })));
  await monitor.hit(...irons(113, 1));
  const [{ findings }] = (await server.call('GET /api/v1/doctor', 200)).connections;
  assert.match(findings[0].text, /^2 of its last 5 shots were not played/);
  assert.equal((await summary(server)).state, 'problems');
  await monitor.hit(...irons(114, 3));
  assert.equal((await summary(server)).state, 'well');
});
