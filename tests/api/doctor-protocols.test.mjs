// The doctor, where devices of several protocols meet.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bay } from './support/golf.mjs';
import { ALL_PROTOCOLS, dial, OPENGOLFSIM_FADE, putt } from './support/protocols.mjs';
import { eventually, withServer } from './support/server.mjs';

const testAll = (name, use) => test(name, withServer(ALL_PROTOCOLS, use));
const doctor = (server) => server.call('GET /api/v1/doctor', 200);
const state = async (server) => (await doctor(server)).summary.state;

/** Plays irons through OpenGolfSim's API, which says that their speeds are in m/s. */
async function hitIrons(server, ballSpeed, count) {
  const monitor = await dial(server.ports.opengolfsim_port);
  for (let at = 0; at < count; ++at) {
    const shot = { ballSpeed: ballSpeed + at * 0.2, verticalLaunchAngle: 19, spinSpeed: 6500 };
    monitor.send({ type: 'shot', unit: 'metric', shot });
    await monitor.next('result');
  }
}

testAll('a wrong port is forgotten once the connector plays at the right one', async (server) => {
  const lost = await dial(server.monitorPort);
  lost.send(OPENGOLFSIM_FADE);
  await lost.next(501);
  const { connections, devices } = await doctor(server);
  assert.deepEqual([connections[0].findings.map(({ code }) => code), devices], [['wrong_protocol'], []]);
  lost.socket.end();
  await eventually(async () => (await doctor(server)).connections[0].closed);
  assert.equal(await state(server), 'problems');
  await hitIrons(server, 49, 5);
  assert.equal(await state(server), 'well');
});

testAll('a scoreboard or a webcam neither proves nor hinders that all is well', async (server) => {
  const bay = new Bay(server, '1');
  await bay.set({ club: 'PT' });
  await putt(server, 4);
  assert.equal(await state(server), 'unproven');
  await bay.set({ club: 'I7' });
  await (await dial(server.ports.opengolfsim_port)).next('player');
  assert.equal(await state(server), 'unproven');
  await hitIrons(server, 49, 5);
  assert.equal(await state(server), 'well');
});

testAll('a device that says metric and sends mph is offered no correction', async (server) => {
  await hitIrons(server, 103, 4);
  const [finding] = (await doctor(server)).devices[0].findings;
  assert.deepEqual([finding.code, finding.suggestion], ['speed_unit', null]);
  assert.match(finding.text, /say that ball speed is in m\/s/);
});

testAll('the report for a bug holds no secret that came to the wrong port', async (server) => {
  await fetch(`http://127.0.0.1:${server.ports.putting_port}/lab?token=SECRET`, { headers: { Cookie: 'id=SECRET' } });
  const app = await dial(server.monitorPort);
  app.send({ Type: 'Challenge', Response: 'SECRET' });
  await app.next(501);
  const report = JSON.stringify(await server.call('GET /api/v1/doctor/report', 200));
  assert.ok(report.includes('GET /lab') && !report.includes('SECRET'));
});
