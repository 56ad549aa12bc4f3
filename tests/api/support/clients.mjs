import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import WebSocket from 'ws';
import { checkClientMessage, checkServerMessage } from './schemas.mjs';

/** A killed server resets its connections. Whoever is waiting for a message then fails, and nobody else need know. */
function ignoreErrors(...emitters) {
  for (const emitter of emitters) emitter.on('error', () => {});
}

/** A client of either stream, which checks every message against the schema. */
class Display {
  /** The types that have been sent and received. */
  types = new Set();
  #incoming;

  constructor(socket, source, event, sendText) {
    this.socket = socket;
    this.sendText = sendText;
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    ignoreErrors(socket, source);
    this.#incoming = on(source, event);
    this.closed.then(() => this.#incoming.return());
  }

  /** Reads up to the next message of this type. */
  async next(type) {
    for (;;) {
      const { value, done } = await this.#incoming.next();
      assert.ok(!done, `closed while waiting for ${type}`);
      const [text, binary] = value;
      assert.ok(!binary, 'messages are text');
      const message = checkServerMessage(JSON.parse(text));
      this.types.add(message.type);
      if (message.type === type) return message;
      assert.notEqual(message.type, 'error', message.message);
    }
  }

  ask(command, answerType) {
    this.types.add(command.type);
    this.sendText(JSON.stringify(checkClientMessage(command)));
    return this.next(answerType);
  }
}

export async function openWebSocket(server, headers) {
  const socket = new WebSocket(`ws://${server.host}/ws`, { headers });
  const display = new Display(socket, socket, 'message', (text) => socket.send(text));
  await once(socket, 'open');
  return display;
}

export async function openStreamPort(server) {
  const socket = connect(server.streamPort, '127.0.0.1');
  const display = new Display(socket, createInterface(socket), 'line', (text) => socket.write(`${text}\n`));
  await once(socket, 'connect');
  return display;
}

/** Sends these messages as a launch monitor, and hangs up. */
export async function sendAsMonitor(server, ...messages) {
  const socket = connect(server.monitorPort, '127.0.0.1').resume();
  socket.end(messages.map((each) => JSON.stringify({ DeviceID: 'Test monitor', ...each })).join(''));
  await once(socket, 'close');
}

/** The settings that `Monitor` needs: each reply comes at once, on a line of its own. */
export const PROMPT_REPLIES = {
  'monitor.reply_gap_ms': 0,
  'monitor.reply_terminator': 'lf',
  'monitor.max_shots_per_second': 0,
};

/** It rises across all connections, so that no message is taken for a resend. */
let shotNumber = 0;

/** A launch monitor that stays connected, and reads its replies. */
class Monitor {
  #socket;
  #device;
  #replies;
  #closed;

  constructor(socket, device) {
    const lines = createInterface(socket);
    ignoreErrors(socket, lines);
    this.#socket = socket;
    this.#device = device;
    this.#replies = on(lines, 'line');
    this.#closed = new Promise((resolve) => socket.once('close', resolve));
    this.#closed.then(() => this.#replies.return());
  }

  /** Sends these messages in one write, and returns the code that answers each: 200 or 501. */
  async send(...messages) {
    const texts = messages.map((each) => JSON.stringify({ DeviceID: this.#device, ShotNumber: ++shotNumber, ...each }));
    this.#socket.write(texts.join(''));
    const codes = [];
    while (codes.length < messages.length) {
      const { value, done } = await this.#replies.next();
      assert.ok(!done, 'closed while waiting for a reply');
      const { Code } = JSON.parse(value[0]);
      if (Code !== 201 && Code !== 202) codes.push(Code);
    }
    return codes;
  }

  /** Sends a shot for each `BallData`, and waits until all are acknowledged. */
  async hit(...balls) {
    for (const code of await this.send(...balls.map((BallData) => ({ BallData })))) assert.equal(code, 200);
  }

  /** Sends a heartbeat, which asks for this device's bay, and returns the code of the reply. */
  async heartbeat() {
    return (await this.send({ ShotDataOptions: { IsHeartBeat: true } }))[0];
  }

  close() {
    this.#socket.end();
    return this.#closed;
  }
}

export async function openMonitor(server, device) {
  const socket = connect(server.monitorPort, '127.0.0.1').setNoDelay();
  const monitor = new Monitor(socket, device);
  await once(socket, 'connect');
  return monitor;
}
