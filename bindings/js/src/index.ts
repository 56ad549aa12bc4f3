// The flight, bounce and roll of a golf ball, by the physics of the Loftwire server.
import { Engine } from './engine.js';
import { Path, World } from './handles.js';
import {
  ballStruct,
  checkKeys,
  conditionsStruct,
  DOUBLES_IN,
  emptyStructs,
  launchStructs,
  outcomeOf,
  outcomesOf,
} from './structs.js';
import type { BallState, Conditions, Ground, Launch, LaunchColumns, Outcome, Outcomes } from './values.js';

export type { Path, World };
export type {
  Ball,
  BallState,
  Conditions,
  Ground,
  Launch,
  LaunchColumns,
  Outcome,
  Outcomes,
  ShotEvent,
  Surface,
  Vec3,
} from './values.js';

/** With no world, the ground is level. A value that is out of range throws a RangeError that names it. */
export interface Loftwire {
  version: string;
  simulate(launch: Launch, conditions?: Conditions, world?: World): Outcome;
  /** Plays many shots, with the results of `simulate`. */
  simulateBatch(launches: LaunchColumns, conditions?: Conditions, world?: World): Outcomes;
  /** Plays one shot, and keeps its way. */
  path(launch: Launch, conditions?: Conditions, world?: World): Path;
  /** Plays a ball on from anywhere, as after it has met an object of your own. The shot's clock runs on. */
  pathFrom(ball: BallState, conditions?: Conditions, world?: World): Path;
  world(ground: Ground): World;
}

function createWorld(engine: Engine, number: number, ground: Ground): World {
  const { height, surface, cups = [], detail_m = 1 } = ground;
  // The ground may be an object with members of its own, so only one that has none of these is taken for a mistake.
  if (!height && !surface) checkKeys('a world', ground, ['height', 'surface', 'cups', 'detail_m']);
  const made = new Uint32Array(1);
  const places = new Float64Array(cups.flatMap(([x, z]) => [x, z]));
  engine.call('create_world', number, (height ?? surface) ? 1 : 0, detail_m, places, cups.length, made);
  engine.grounds.set(number, ground);
  const [address = 0] = made;
  return new World(engine, address, () => {
    engine.exports.lw_world_destroy(address);
    engine.grounds.delete(number);
  });
}

function addressOf(world: unknown): number {
  if (world === undefined) return 0;
  if (world instanceof World) return world.address;
  throw new RangeError('a world must be made by world()');
}

let loading: Promise<Loftwire> | undefined;

/** The module is inside this file, so nothing is fetched. Every call gives the same object. */
export function load(): Promise<Loftwire> {
  return (loading ??= Engine.load().then(apiOf));
}

function apiOf(engine: Engine): Loftwire {
  const defaults = emptyStructs('conditions');
  engine.call('lw_init_conditions', defaults, defaults.byteLength);
  const setting = (conditions: Conditions = {}, world?: World) => [
    conditionsStruct(defaults, conditions),
    addressOf(world),
  ];
  let worlds = 0;

  function play(launches: LaunchColumns, conditions?: Conditions, world?: World): Float64Array {
    const structs = launchStructs(launches);
    const count = structs.length / DOUBLES_IN.launch;
    const outcomes = emptyStructs('outcome', count);
    engine.call('lw_simulate_batch', structs, count, ...setting(conditions, world), outcomes);
    return outcomes;
  }

  function createPath(
    name: 'lw_path_create' | 'lw_path_create_from',
    start: Float64Array,
    conditions?: Conditions,
    world?: World,
  ): Path {
    const made = new Uint32Array(1);
    engine.call(name, start, ...setting(conditions, world), made);
    const [address = 0] = made;
    return new Path(engine, address, engine.exports.lw_path_destroy.bind(null, address));
  }

  return {
    version: engine.text(engine.exports.lw_version()),
    simulate: (launch, conditions, world) => outcomeOf(play(launch, conditions, world)),
    simulateBatch: (launches, conditions, world) => outcomesOf(play(launches, conditions, world)),
    path: (launch, conditions, world) => createPath('lw_path_create', launchStructs(launch), conditions, world),
    pathFrom: (ball, conditions, world) => createPath('lw_path_create_from', ballStruct(ball), conditions, world),
    world: (ground) => createWorld(engine, ++worlds, ground),
  };
}
