import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { openWebSocket } from './support/clients.mjs';
import { CHIP, withServer } from './support/server.mjs';

const MAX_MESSAGE_BYTES = 64 * 1024;
const PING = '{"type":"ping"}';

function testSocket(name, use) {
  test(
    name,
    withServer({}, async (server) => {
      const display = await openWebSocket(server);
      await display.next('hello');
      await use(display, server);
    }),
  );
}

testSocket('fragments are joined, even inside a character and around a ping', async (display) => {
  const bytes = Buffer.from('{"type":"subscribe","bays":["⛳"]}');
  const pong = once(display.socket, 'pong');
  bytes.forEach((byte, index) => {
    display.socket.send(Buffer.of(byte), { binary: false, fin: index === bytes.length - 1 });
    if (index === 5) display.socket.ping();
  });
  assert.deepEqual((await display.next('subscribed')).bays, ['⛳']);
  await pong;
});

testSocket('a ping gets a pong with its payload', async ({ socket }) => {
  socket.ping('fore');
  assert.equal(String((await once(socket, 'pong'))[0]), 'fore');
});

testSocket('a close is answered with its code', async ({ socket, closed }) => {
  socket.close(1000, 'done');
  assert.equal(await closed, 1000);
});

testSocket('a message of the largest size is read', async (display) => {
  display.sendText(PING.padEnd(MAX_MESSAGE_BYTES));
  await display.next('pong');
});

testSocket('broken JSON gets an error, and the connection carries on', async (display) => {
  display.sendText('{"type":');
  await display.next('error');
  await display.ask({ type: 'ping' }, 'pong');
});

testSocket('a stopping server finishes the shot, and closes with 1001', async (display, server) => {
  await display.ask({ type: 'play', bay: '1', launch: { ...CHIP, speed_mps: 70 } }, 'shot');
  await Promise.all([display.next('summary'), server.stop()]);
  assert.equal(await display.closed, 1001);
});

for (const [fault, code, commit] of [
  ['bad UTF-8', 1007, (socket) => socket.send(Buffer.of(0x22, 0xc3, 0x28, 0x22), { binary: false })],
  ['a binary frame', 1003, (socket) => socket.send(Buffer.from(PING))],
  ['an unmasked frame', 1002, (socket) => socket.send(PING, { mask: false })],
  ['an oversized frame', 1009, (socket) => socket.send(PING.padEnd(MAX_MESSAGE_BYTES + 1))],
  ['a frame of megabytes', 1009, (socket) => socket.send(PING.padEnd(64 * MAX_MESSAGE_BYTES))],
  [
    'an oversized message in fragments',
    1009,
    (socket) => {
      socket.send(PING.padEnd(MAX_MESSAGE_BYTES), { fin: false });
      socket.send(' ');
    },
  ],
]) {
  testSocket(`${fault} closes that connection with ${code}, and no other`, async (display, server) => {
    const bystander = await openWebSocket(server);
    commit(display.socket);
    assert.equal(await display.closed, code);
    await bystander.ask({ type: 'ping' }, 'pong');
  });
}
