import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listShots } from './golf.mjs';
import { runLoftwire } from './server.mjs';

export const IRON = { speed_mps: 48, vla_deg: 18, hla_deg: 0, spin_rpm: 6200, axis_deg: 0 };
export const HEADINGS = 'Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis';
/** Three shots on a day that could be 3 April or 4 March, at 7:14 in the evening by the file's clock. */
export const RANGE_FILE = `${HEADINGS}
04/03/2025 19:14:00,7 Iron,104,17,1.5,6000,-3
04/03/2025 19:15:00,7 Iron,106,18,-1,6200,2
04/03/2025 19:16:00,Stealth 2,150,12,0,2600,1
`;

/** Picks a player in a bay, hits `count` shots there, and returns their ids. */
export async function hitAs(bay, player, count = 1, launch = IRON) {
  await bay.set({ player });
  const ids = [];
  for (let shot = 0; shot < count; ++shot) {
    ids.push((await bay.hit({ ...launch, speed_mps: launch.speed_mps + shot / 10 })).shot_id);
  }
  return ids;
}

const queryOf = ({ choices, ...rest }) =>
  new URLSearchParams({ ...rest, ...(choices && { choices: JSON.stringify(choices) }) });

export const importFile = (server, file, options = {}) =>
  server.call(`POST /api/v1/import?${queryOf(options)}`, 200, file);
export const previewFile = (server, file, options = {}) =>
  server.call(`POST /api/v1/import/preview?${queryOf(options)}`, 200, file);
export const listImports = async (server) => (await server.call('GET /api/v1/imports', 200)).imports;

export const edit = (server, body, status = 200, headers) => server.call('POST /api/v1/edits', status, body, headers);
export const undoEdit = (server, { id }, status = 200, headers) =>
  server.call(`POST /api/v1/edits/${id}/undo`, status, undefined, headers);

export const playerPath = (name) => `/api/v1/players/${encodeURIComponent(name)}`;
export const playerNames = async (server, headers) =>
  (await server.call('GET /api/v1/players', 200, undefined, headers)).profiles.map((each) => each.name).sort();

/** One field of every shot that fits a query, oldest first. */
export const column = async (server, key, query = '') =>
  (await listShots(server, query)).map((shot) => shot[key]).reverse();

/** Runs a command on a server's data folder, and returns the JSON that it prints. */
export const command = async (server, ...words) =>
  JSON.parse(await runLoftwire(...words, '--format', 'json', '--data-dir', server.dataDir));

/** The files of a data folder, outside its backups, that hold this text in any case. */
export function filesHolding(folder, text) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'backups' ? [] : filesHolding(path, text);
    const wanted = Buffer.from(text).toString('latin1').toLowerCase();
    return readFileSync(path, 'latin1').toLowerCase().includes(wanted) ? [entry.name] : [];
  });
}
