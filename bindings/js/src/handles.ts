// What lives in the module's memory. Each is freed by `dispose`, or else some time after it is last used.
import type { Engine } from './engine.js';
import { ballOf, emptyStructs, eventOf, outcomeOf } from './structs.js';
import type { Ball, Outcome, ShotEvent } from './values.js';

const forgotten = new FinalizationRegistry<() => void>((free) => free());

class Handle {
  /** @internal */
  readonly engine: Engine;
  #address: number;
  readonly #free: () => void;

  /** @internal */
  constructor(engine: Engine, address: number, free: () => void) {
    this.engine = engine;
    this.#address = address;
    this.#free = free;
    forgotten.register(this, free, this);
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new Error('it has been disposed of');
    return this.#address;
  }

  dispose(): void {
    if (forgotten.unregister(this)) this.#free();
    this.#address = 0;
  }
}

/** A game's own ground, made ready to play on. */
export class World extends Handle {
  readonly isWorld = true;
}

/** A whole shot, from its start to rest. */
export class Path extends Handle {
  get duration_s(): number {
    return this.engine.exports.lw_path_duration(this.address);
  }

  get outcome(): Outcome {
    const struct = emptyStructs('outcome');
    this.engine.call('lw_path_outcome', this.address, struct);
    return outcomeOf(struct);
  }

  get events(): ShotEvent[] {
    return Array.from({ length: this.engine.exports.lw_path_event_count(this.address) }, (_, index) => {
      const struct = emptyStructs('event');
      this.engine.call('lw_path_event', this.address, index, struct);
      return eventOf(struct);
    });
  }

  /** Before the path starts it is the start, and after the end the ball at rest. */
  at(time_s: number): Ball {
    const struct = emptyStructs('ball');
    this.engine.call('lw_path_sample', this.address, time_s, struct);
    return ballOf(struct);
  }
}
