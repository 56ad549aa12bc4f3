// Devices that speak the protocols other than Open Connect.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { eventually } from './server.mjs';

export const ALL_PROTOCOLS = {
  'monitor.putting_port': 0,
  'monitor.opengolfsim_port': 0,
  'monitor.e6_port': 0,
  'monitor.reply_gap_ms': 0,
};

/** One end of a connection that carries JSON objects, none of which has a brace in a string. */
export class JsonPeer {
  #unread = '';
  #messages = [];

  constructor(socket) {
    this.socket = socket.unref().on('error', () => {});
    let depth = 0;
    socket.setEncoding('utf8').on('data', (text) => {
      for (const char of text) {
        this.#unread += char;
        depth += { '{': 1, '}': -1 }[char] ?? 0;
        if (depth > 0) continue;
        if (char === '}') this.#messages.push(JSON.parse(this.#unread));
        this.#unread = '';
      }
    });
  }

  send(...messages) {
    this.socket.write(messages.map((each) => JSON.stringify(each)).join(''));
  }

  /** Passes over messages until one whose type, subtype or code is this. With none named, it takes the next. */
  async next(wanted) {
    for (;;) {
      const message = await eventually(() => this.#messages.shift());
      if (!wanted || [message.type, message.Type, message.SubType, message.Code].includes(wanted)) return message;
    }
  }
}

export async function dial(port) {
  const peer = new JsonPeer(connect(port, '127.0.0.1'));
  await once(peer.socket, 'connect');
  return peer;
}

/** Posts a putt as the webcam's program does, and returns the `result`. */
export async function putt(server, mph, direction = 0) {
  const body = JSON.stringify({
    ballData: { BallSpeed: mph.toFixed(2), TotalSpin: 0, LaunchDirection: direction.toFixed(2) },
  });
  const response = await fetch(`http://127.0.0.1:${server.ports.putting_port}/putting`, { method: 'POST', body });
  assert.equal(response.status, 200);
  return (await response.json()).result;
}

/** Each is a 7 iron that starts 2° left and fades. */
export const OPENGOLFSIM_FADE = {
  type: 'shot',
  unit: 'metric',
  shot: { ballSpeed: 50, verticalLaunchAngle: 17, horizontalLaunchAngle: -2, spinSpeed: 6000, spinAxis: -8 },
};
export const E6_FADE = [
  {
    Type: 'SetBallData',
    BallData: { BallSpeed: 50 / 0.44704, LaunchAngle: 17, LaunchDirection: -2, TotalSpin: 6000, SpinAxis: 352 },
  },
  { Type: 'SetClubData', ClubData: { ClubHeadSpeed: 85, ClubAngleFace: 0, ClubAnglePath: -3 } },
  { Type: 'SendShot' },
];
