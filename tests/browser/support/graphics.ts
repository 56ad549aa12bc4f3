import type { Page } from '@playwright/test';

export interface GraphicsUse {
  frames: number;
  mostDrawCalls: number;
  liveObjects: number;
  /** Times that a mesh's points were sent again. */
  reshapes: number;
}

declare global {
  interface Window {
    graphicsUse: GraphicsUse;
  }
}

/** Counts at the browser's own functions, so that the page is not taken at its word. */
export async function meterGraphics(page: Page): Promise<() => Promise<GraphicsUse>> {
  await page.addInitScript(() => {
    const use = (window.graphicsUse = { frames: 0, mostDrawCalls: 0, liveObjects: 0, reshapes: 0 });
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => unknown>;
    const before = (name: string, count: () => unknown) => {
      gl[name] = new Proxy(gl[name] as () => unknown, {
        apply(original, self, values: []) {
          count();
          return original.apply(self, values);
        },
      });
    };
    let calls = 0;
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      before(name, () => {
        if (calls === 0) queueMicrotask(() => (calls = 0));
        use.mostDrawCalls = Math.max(use.mostDrawCalls, ++calls);
      });
    }
    for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program']) {
      before(`create${kind}`, () => use.liveObjects++);
      before(`delete${kind}`, () => use.liveObjects--);
    }
    before('bufferSubData', () => use.reshapes++);
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => {
      use.frames++;
      return request(callback);
    };
  });
  return () => page.evaluate(() => window.graphicsUse);
}

/** How many frames a metered page asks for, while two go by. */
export function framesAsked(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const next = () => new Promise(requestAnimationFrame);
    await next();
    const { frames } = window.graphicsUse;
    await next();
    await next();
    return window.graphicsUse.frames - frames - 2;
  });
}
