// What the recorder and the test of the version 1 store share.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROMPT_REPLIES } from '../api/support/clients.mjs';

export const DUMP = new URL('store-1.sql', import.meta.url);
/** What release 1.0.0 answered when it opened that store. */
export const ANSWERS = new URL('store-1.json', import.meta.url);

/** The demo plays in the first bay, which is `arcade`. Other devices' bays open at a start if they have a round. */
export const SETTINGS = {
  ...PROMPT_REPLIES,
  'bays.assign': 'device',
  'bays.named': ['arcade', 'range'].map((id) => ({ id, device: id })),
};

/** The bays that hold a person's round. */
export const ROUND_BAYS = ['finished', 'practice', 'uncounted', 'windy'];

export const IMPORTED_FILE = `Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis
2025-03-14 10:00:00,7 Iron,104,17,1.5,6000,-3
2025-03-14 10:01:00,7 Iron,106,18,-1,6200,2
`;

/** Runs Python with `store` as a connection to the store in this data folder, and returns what it printed. */
export function withSqlite(dataDir, program, input) {
  const whole = `import sqlite3, sys\nstore = sqlite3.connect(sys.argv[1])\n${program}\nstore.commit()\nstore.close()`;
  return execFileSync('python3', ['-X', 'utf8', '-c', whole, join(dataDir, 'shots.db')], { input, encoding: 'utf8' });
}

export const loadDump = (dataDir) => withSqlite(dataDir, 'store.executescript(sys.stdin.read())', readFileSync(DUMP));
