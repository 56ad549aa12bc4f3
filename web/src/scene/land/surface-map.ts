import { Box2, type Texture, Vector2, Vector4 } from 'three';
import type { Range } from '../../model/wire';
import { boundsOf, loopsOf, pathOf } from './areas';
import { type Brush, paintTexture } from './canvas';
import { mownOutline } from './clearing';

/** Which surface lies where. The ground's shader sharpens the edges, so they stay crisp from close by. */
export interface SurfaceMap {
  /**
   * Red is how short the grass is: rough 0, first cut 0.5, fairway 1. Green is fringe at 0.5 and green at 1. Blue is
   * dryness, which makes a fairway firm and rough deep.
   */
  turf: Texture;
  /** Red is sand, green is path and blue is water. */
  bare: Texture;
  /** The x and z of the textures' corner, and their length and width, in metres. */
  extent: Vector4;
}

type Sheet = 'turf' | 'bare';

interface SurfacePaint extends Record<Sheet, string> {
  /** A band of other turf around the edge of scenery. An area that is played is drawn as it is, with none. */
  border?: { turf: string; widthM: number };
}

const fairway: SurfacePaint = { turf: '#f00', bare: '#000', border: { turf: '#800000', widthM: 2.2 } };
const surfacePaints: Record<string, SurfacePaint> = {
  rough: { turf: '#000', bare: '#000' },
  deep_rough: { turf: '#00f', bare: '#000' },
  first_cut: { turf: '#800000', bare: '#000' },
  fringe: { turf: '#ff8000', bare: '#000' },
  firm: { turf: '#f0f', bare: '#000' },
  tee: { turf: '#ff8000', bare: '#000' },
  green: { turf: '#ff0', bare: '#000', border: { turf: '#ff8000', widthM: 1.5 } },
  sand: { turf: '#000', bare: '#f00' },
  path: { turf: '#000', bare: '#0f0' },
  water: { turf: '#000', bare: '#00f' },
};

const width = 2048;
const height = 1024;
const leastBounds = new Box2(new Vector2(-40, -100), new Vector2(360, 100));
const mostBounds = new Box2(new Vector2(-200, -300), new Vector2(800, 300));

function paintPatch(brush: Brush, sheet: Sheet, surface: string, loops: Vector2[][], scenery: boolean): void {
  const paint = surfacePaints[surface] ?? fairway;
  const path = pathOf(loops);
  if (scenery && sheet === 'turf' && paint.border) {
    brush.strokeStyle = paint.border.turf;
    brush.lineWidth = 2 * paint.border.widthM;
    brush.stroke(path);
  }
  brush.fillStyle = paint[sheet];
  brush.fill(path, 'evenodd');
}

/** Paints the range's clearing in `surface`, then the target greens, then the server's areas. */
export function paintSurfaceMap(range: Range, surface: string): SurfaceMap {
  const bounds = leastBounds.clone();
  for (const area of range.areas) bounds.union(boundsOf(area).expandByScalar(8));
  const { min } = bounds.intersect(mostBounds);
  const size = bounds.getSize(new Vector2());
  const greens = range.targets.map((target) => ({ ...target, surface: 'green' as const }));

  const paint = (sheet: Sheet) => {
    const texture = paintTexture(width, height, (brush) => {
      brush.fillRect(0, 0, width, height);
      brush.scale(width / size.x, height / size.y);
      brush.translate(-min.x, -min.y);
      brush.lineJoin = 'round';
      paintPatch(brush, sheet, surface, [mownOutline()], true);
      for (const green of greens) paintPatch(brush, sheet, green.surface, loopsOf(green), true);
      for (const area of range.areas) paintPatch(brush, sheet, area.surface, loopsOf(area), false);
    });
    texture.anisotropy = 8;
    return texture;
  };
  return { turf: paint('turf'), bare: paint('bare'), extent: new Vector4(min.x, min.y, size.x, size.y) };
}
