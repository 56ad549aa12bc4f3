import type { QualityChoice, QualityName } from '../interface';

/** How much the scene asks of the graphics card. */
export interface Quality {
  name: QualityName;
  /** The most pixels that are drawn along one CSS pixel. */
  mostPixelRatio: number;
  /** Trees are drawn in 3D up to this far from the camera, and up to this many. */
  nearTreesM: number;
  mostNearTrees: number;
  /** The side of the texture that holds a hole's shadows. */
  shadePx: number;
  /** Whether turf has its finest grain, and water reflects clouds and trees as well as the clear sky. */
  fineGround: boolean;
  /** How many tufts of long grass stand about the ball. */
  grassTufts: number;
  /** How long flags go on flying once all else is still. */
  flagsLingerMs: number;
}

const qualities: Record<QualityName, Quality> = {
  high: {
    name: 'high',
    mostPixelRatio: 2,
    nearTreesM: 170,
    mostNearTrees: 450,
    shadePx: 2048,
    fineGround: true,
    grassTufts: 40_000,
    flagsLingerMs: 4000,
  },
  medium: {
    name: 'medium',
    mostPixelRatio: 1.5,
    nearTreesM: 90,
    mostNearTrees: 120,
    shadePx: 2048,
    fineGround: true,
    grassTufts: 14_000,
    flagsLingerMs: 2000,
  },
  low: {
    name: 'low',
    mostPixelRatio: 1,
    nearTreesM: 35,
    mostNearTrees: 20,
    shadePx: 1024,
    fineGround: false,
    grassTufts: 0,
    flagsLingerMs: 0,
  },
};

/** Whether WebGL is drawn by the processor, for want of a graphics card. */
export function isSoftware(context: WebGL2RenderingContext): boolean {
  const info = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** The quality in use: the one that the user chose, or else the best that the graphics card has kept up with. */
export class QualitySelector {
  choice: QualityChoice = 'auto';
  private automatic: QualityName;

  constructor(private readonly software: boolean) {
    this.automatic = software ? 'low' : 'high';
  }

  get current(): Quality {
    return qualities[this.choice === 'auto' ? this.automatic : this.choice];
  }

  /** Software draws a flyover as a few blurred frames, so it is left out unless the user has set a quality. */
  get allowsFlyover(): boolean {
    return !this.software || this.choice !== 'auto';
  }

  /** Lowers the automatic quality by one level, if it is in use. Tells whether anything changed. */
  stepDown(): boolean {
    if (this.choice !== 'auto' || this.automatic === 'low') return false;
    this.automatic = this.automatic === 'high' ? 'medium' : 'low';
    return true;
  }
}
