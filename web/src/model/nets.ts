// Nets: those that the controls offer, and the geometry of the panels that the server hangs for them.
import { fromAimLine } from './path';
import type { Net, Panel, Vec3 } from './wire';
import { dot, minus, mix } from './vector';

export const NET_PRESETS: Record<string, Net[]> = {
  None: [],
  // Near and tall enough to catch any club down to a middle iron.
  'Net target': [{ shape: 'target', from: [15, -2.5], to: [15, 2.5], height_m: 5 }],
  Goal: [{ shape: 'goal', from: [20, -3.66], to: [20, 3.66], height_m: 2.44, depth_m: 2 }],
  'Range net': [{ shape: 'wall', from: [60, -20], to: [60, 20], height_m: 15 }],
};

const signature = (nets: Net[]) =>
  JSON.stringify(nets.map(({ shape = 'wall', from, to, height_m }) => [shape, from, to, height_m]));

export function presetOf(nets: Net[] = []): string | undefined {
  return Object.entries(NET_PRESETS).find(([, preset]) => signature(preset) === signature(nets))?.[0];
}

/** The point at shares `u` along a panel and `v` up it. */
export function onPanel({ corners: [a, b, c, d] }: Panel, u: number, v: number): Vec3 {
  return mix(mix(a, b, u), mix(d, c, u), v);
}

export function panelSize({ corners: [origin, along, , up] }: Panel): [widthM: number, heightM: number] {
  return [Math.hypot(...minus(along, origin)), Math.hypot(...minus(up, origin))];
}

/** A cloth may hang this far from its panel's plane, in a wind. */
const BELLY_M = 1.5;

/** How far a point is from a panel's middle, measured in its plane. Undefined for a point that is not on it. */
export function fromMiddle(panel: Panel, point: Vec3): number | undefined {
  const [origin, along, , up] = panel.corners;
  const [width, height] = panelSize(panel);
  const offset = minus(point, onPanel(panel, 0.5, 0.5));
  const [x, y] = [dot(offset, minus(along, origin)) / width, dot(offset, minus(up, origin)) / height];
  const beyondEdge = Math.max(Math.abs(x) - width / 2, Math.abs(y) - height / 2);
  return beyondEdge < 0.25 && dot(offset, offset) - x * x - y * y < BELLY_M ** 2 ? Math.hypot(x, y) : undefined;
}

const FARTHEST_MARK_M = 45;

/** The corners of the goals and net targets that a stroke from `origin` is played at: those near and ahead. */
export function netsAimedAt(panels: Panel[], origin: Vec3, aimDeg: number): Vec3[] {
  const ahead = panels.filter((panel) => {
    const [x, , z] = minus(onPanel(panel, 0.5, 0.5), origin);
    const [along, right] = fromAimLine([x, z], aimDeg);
    const onLine = Math.abs(right) < panelSize(panel)[0] / 2 + 0.1 * along;
    return panel.shape !== 'wall' && along > 0 && along < FARTHEST_MARK_M && onLine;
  });
  return panels.filter(({ net }) => ahead.some((panel) => panel.net === net)).flatMap(({ corners }) => corners);
}
