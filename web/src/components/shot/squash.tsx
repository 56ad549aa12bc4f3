import { useMemo } from 'preact/hooks';
import type { Shot } from '../../model/shot';
import { clearance, clipsOf, seenSideOn, type Clip } from '../../model/squash';
import { cross, dot, minus, unit } from '../../model/vector';
import type { Vec3 } from '../../model/wire';
import { usePlayback } from './playback';

const RADIUS_PX = 72;
/** Towards the lamp, for a ball on the turf and for one that is drawn turned, against a net. */
const LAMPS: Record<string, Vec3> = { ground: unit([-0.4, 0.65, 0.65]), net: unit([0.65, 0.4, 0.65]) };

/** The shell's own faces and points, standing on y = 0. */
function Shell({ clip: { shell }, t }: { clip: Clip; t: number }) {
  const points = seenSideOn(shell, t);
  const scale = RADIUS_PX / Math.hypot(...shell.rest.slice(0, 3));
  const lift = clearance(points);
  const faces = shell.faces
    .map((face) => {
      const corners = face.flatMap((index) => (points[index] ? [points[index]] : []));
      const [a, b, c, d] = corners as [Vec3, Vec3, Vec3, Vec3];
      const depth = corners.reduce((sum, [, , z]) => sum + z, 0) / corners.length;
      return { corners, depth, normal: unit(cross(minus(c, a), minus(d, b))) };
    })
    .sort((a, b) => a.depth - b.depth);
  return (
    <g class="shell">
      {faces.map(({ corners, normal }) => {
        const lit = Math.max(dot(normal, LAMPS[shell.against] ?? normal), 0);
        const lightness = corners.length === 5 ? 9 + 14 * lit : 60 + 39 * lit;
        const outline = corners.map(([x, y]) => [scale * x, -scale * (y + lift)]);
        return <polygon points={outline.join(' ')} fill={`hsl(210 16% ${lightness}%)`} />;
      })}
    </g>
  );
}

function CloseUp({ shot, clips }: { shot: Shot; clips: Clip[] }) {
  const end = clips.at(-1)?.until ?? 0;
  const now = usePlayback(shot, end);
  const over = now >= end;
  const clip = over
    ? clips.reduce((a, b) => (b.flattest.clearM < a.flattest.clearM ? b : a))
    : clips.reduce((a, b) => (now >= b.from ? b : a));
  const { shell, slowing, from, until, flattest } = clip;
  const t = over ? flattest.t : shell.t + (Math.min(Math.max(now, from), until) - from) / slowing;
  const onNet = shell.against === 'net';
  return (
    <figure class="panel plot squash" data-against={shell.against}>
      <figcaption class="label">
        {onNet ? 'On the net' : 'On the turf'} <span>{slowing}× slower</span>
      </figcaption>
      <svg viewBox="0 0 280 176" role="img" aria-label="The ball as it squashes">
        <g transform={onNet ? 'translate(236 86) rotate(-90)' : 'translate(150 150)'}>
          <path class="met" d={onNet ? 'M-78 3H80' : 'M-150 0H130V26H-150z'} />
          <Shell clip={clip} t={t} />
        </g>
        <text x="17" y="28">
          {(1000 * (t - shell.t)).toFixed(1)} ms
        </text>
      </svg>
    </figure>
  );
}

/** A soft shell's contact in slow motion, as it is over too soon to be seen. It stays on its flattest frame. */
export function Squash({ shot }: { shot: Shot | undefined }) {
  const clips = useMemo(() => clipsOf(shot?.bodies ?? []), [shot?.bodies]);
  return shot && clips.length > 0 ? <CloseUp shot={shot} clips={clips} /> : null;
}
