// The WebAssembly module, and the way into its memory.
import bytes from 'loftwire.wasm';
import { indexOf, numberIn } from './structs.js';
import { SURFACES, type Ground } from './values.js';

type FunctionName =
  | 'malloc'
  | 'free'
  | '_initialize'
  | 'create_world'
  | `lw_${'version' | 'last_error' | 'init_conditions' | 'world_destroy' | 'simulate_batch'}`
  | `lw_path_${'create' | 'create_from' | 'destroy' | 'duration' | 'event_count' | 'sample' | 'event' | 'outcome'}`;
type Exports = Record<FunctionName, (...values: number[]) => number> & { memory: WebAssembly.Memory };

export class Engine {
  /** By the number that their callbacks are given. */
  readonly grounds = new Map<number, Ground>();
  exports!: Exports;
  /** An exception must not pass through C++, so a callback's waits here until the call is over. */
  #thrown?: { error: unknown };

  static async load(): Promise<Engine> {
    const engine = new Engine();
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
    // The C library also imports calls for files and for growing memory, which have nothing to do here.
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const each of WebAssembly.Module.imports(module)) (imports[each.module] ??= {})[each.name] = () => 0;
    imports.world = {
      height: engine.#callback(NaN, (ground, x, z) => (ground.height ? numberIn('height', ground.height(x, z)) : 0)),
      surface: engine.#callback(-2, (ground, x, z) => {
        const surface = ground.surface?.(x, z) ?? null;
        return surface === null ? -1 : indexOf('surface', surface, SURFACES);
      }),
    };
    engine.exports = (await WebAssembly.instantiate(module, imports)).exports as Exports;
    engine.exports._initialize();
    return engine;
  }

  /** Arrays are lent to the function as pointers, and get back what it wrote. A refusal is thrown as a RangeError. */
  call(name: FunctionName, ...values: (number | Float64Array | Uint32Array)[]): void {
    const { malloc, free, memory } = this.exports;
    const bytesOf = (array: Float64Array | Uint32Array) =>
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    const lent: [Uint8Array, number][] = [];
    try {
      const passed = values.map((value) => {
        if (typeof value === 'number') return value;
        const address = value.byteLength < 2 ** 30 ? malloc(value.byteLength + 1) >>> 0 : 0;
        if (address === 0) throw new RangeError('there is not enough memory');
        lent.push([bytesOf(value), address]);
        new Uint8Array(memory.buffer).set(bytesOf(value), address);
        return address;
      });
      this.#check(this.exports[name](...passed));
      for (const [array, address] of lent) array.set(new Uint8Array(memory.buffer, address, array.length));
    } finally {
      for (const [, address] of lent) free(address);
    }
  }

  text(address: number): string {
    const rest = new Uint8Array(this.exports.memory.buffer, address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  #check(result: number): void {
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
    if (result !== 0) throw new RangeError(this.text(this.exports.lw_last_error()));
  }

  #callback(failure: number, ask: (ground: Ground, x: number, z: number) => number) {
    return (world: number, x: number, z: number) => {
      try {
        const ground = this.grounds.get(world);
        if (!ground) throw new Error('the world was disposed of during a shot');
        return ask(ground, x, z);
      } catch (error) {
        this.#thrown = { error };
        return failure;
      }
    };
  }
}
