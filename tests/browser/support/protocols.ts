// Devices that speak the protocols other than Open Connect.
import { connect, type Socket } from 'node:net';
import type { Page } from '@playwright/test';
import { freePort } from './network';

export const OPENGOLFSIM_SHOT = {
  type: 'shot',
  unit: 'metric',
  shot: { ballSpeed: 15, verticalLaunchAngle: 25, horizontalLaunchAngle: 0, spinSpeed: 4000, spinAxis: 0 },
};
export const E6_SHOT = [
  { Type: 'Handshake' },
  { Type: 'Challenge', Response: 'any' },
  { Type: 'SetBallData', BallData: { BallSpeed: 31, LaunchAngle: 25, LaunchDirection: 0, TotalSpin: 4000 } },
  { Type: 'SendShot' },
];

export function sendTo(port: number, ...messages: object[]): Socket {
  const socket = connect(port, '127.0.0.1').unref().resume();
  socket.on('error', () => undefined).write(messages.map((message) => JSON.stringify(message)).join(''));
  return socket;
}

/** Posts a putt as the webcam's program does. */
export async function putt(port: number, mph: number): Promise<void> {
  const body = JSON.stringify({ ballData: { BallSpeed: mph.toFixed(2), TotalSpin: 0, LaunchDirection: '0.00' } });
  await (await fetch(`http://127.0.0.1:${port}/putting`, { method: 'POST', body })).text();
}

/** A protocol's usual port is not the test's own. When the page asks for it, this gives the server a free one instead. */
export async function swapUsualPort(page: Page, setting: string, usualPort: number): Promise<number> {
  const port = await freePort();
  await page.route('**/api/v1/settings', (route) => {
    const asked = route.request().postData() === JSON.stringify({ [setting]: usualPort });
    return asked ? route.continue({ postData: JSON.stringify({ [setting]: port }) }) : route.fallback();
  });
  return port;
}
