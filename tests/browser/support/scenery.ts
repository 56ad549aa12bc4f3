import type { Page } from '@playwright/test';
import type { Course } from '../../../web/src/model/course';
import { type Tree, treeKinds } from '../../../web/src/scene/trees/kinds';

declare global {
  interface Window {
    /** The `foot` and `size` attributes of the last draw call that had both and no `look`: that of the far trees. */
    treeAttributes?: Float32Array[];
    soundsStarted: number[];
  }
}

/** Makes a page start as if a choice had been made in its settings. */
export async function choosePreference(page: Page, key: string, value: unknown): Promise<void> {
  const stored = { name: `loftwire.${key}`, json: JSON.stringify(value) };
  await page.addInitScript(({ name, json }) => localStorage.setItem(name, json), stored);
}

/** Gives the page a course with `count` trees of all kinds in place of its own, in rows 6 m apart about the origin. */
export async function plant(page: Page, id: string, count: number): Promise<void> {
  const side = Math.ceil(Math.sqrt(count));
  const trees = Array.from({ length: count }, (_, index): Tree => ({
    kind: treeKinds[index % treeKinds.length] ?? 'bush',
    pos: [6 * ((index % side) - side / 2), 0, 6 * (Math.floor(index / side) - side / 2)],
    height_m: 9,
    crown_m: 3,
    crown_base_m: 5,
    trunk_m: 0.3,
  }));
  await page.route(`**/api/v1/courses/${id}`, async (route) => {
    const course = (await (await route.fetch()).json()) as Course;
    await route.fulfill({ json: { ...course, trees } });
  });
}

/** Returns a tree's x, y, z, height, crown width, crown base and trunk width. */
export const measuresOf = (tree: Tree) => [...tree.pos, tree.height_m, tree.crown_m, tree.crown_base_m, tree.trunk_m];

/** Reads the trees from what the page hands to WebGL, in the form of `measuresOf`. */
export async function treesDrawn(page: Page): Promise<() => Promise<number[][]>> {
  await page.addInitScript(() => {
    const contents = new WeakMap<object, Float32Array>();
    const gl = WebGL2RenderingContext.prototype;
    gl.bufferData = new Proxy(Reflect.get(gl, 'bufferData'), {
      apply(original, self: WebGL2RenderingContext, values: [number, Float32Array, number]) {
        if (values[0] === self.ARRAY_BUFFER)
          contents.set(self.getParameter(self.ARRAY_BUFFER_BINDING) as object, values[1]);
        Reflect.apply(original, self, values);
      },
    });
    gl.drawElementsInstanced = new Proxy(Reflect.get(gl, 'drawElementsInstanced'), {
      apply(original, self: WebGL2RenderingContext, values: number[]) {
        const program = self.getParameter(self.CURRENT_PROGRAM) as WebGLProgram;
        const [foot = -1, size = -1, look] = ['foot', 'size', 'look'].map((name) =>
          self.getAttribLocation(program, name),
        );
        const read = (location: number) => {
          const buffer = self.getVertexAttrib(location, self.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING) as object;
          return contents.get(buffer)?.subarray(0, 4 * (values[4] ?? 0)) ?? new Float32Array();
        };
        if (foot >= 0 && size >= 0 && look === -1) window.treeAttributes = [foot, size].map(read);
        Reflect.apply(original, self, values);
      },
    });
  });
  const asJson = () => {
    const [feet = new Float32Array(), sizes = feet] = window.treeAttributes ?? [];
    const trees = Array.from({ length: feet.length / 4 }, (_, tree) => {
      const [radius = 0, half = 0, middle = 0, trunk = 0] = sizes.subarray(4 * tree);
      return [...feet.subarray(4 * tree, 4 * tree + 3), middle + half, 2 * radius, middle - half, 2 * trunk];
    });
    return JSON.stringify(trees);
  };
  return async () => JSON.parse(await page.evaluate(asJson)) as number[][];
}

/** Lists the time at which each tone or noise is to start, in seconds. */
export async function soundsStarted(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    window.soundsStarted = [];
    for (const source of [AudioScheduledSourceNode.prototype, AudioBufferSourceNode.prototype]) {
      source.start = new Proxy(source.start, {
        apply(original, self, values: [number]) {
          window.soundsStarted.push(values[0]);
          Reflect.apply(original, self, values);
        },
      });
    }
  });
  return () => page.evaluate(() => window.soundsStarted);
}
