import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import WebSocket from 'ws';
import { checkClientMessage, checkServerMessage } from './schemas.mjs';

/** A client of either stream, which checks every message against the schema. */
class Display {
  /** The types that have been sent and received. */
  types = new Set();
  #incoming;

  constructor(socket, source, event, sendText) {
    this.socket = socket;
    this.sendText = sendText;
    this.closed = new Promise((resolve) => socket.once('close', resolve));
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
