import { Group, PlaneGeometry, type Texture, type Vector2, Vector4 } from 'three';
import { paintTexture } from '../land/canvas';
import { disposeLayer, type Layer, layer } from '../layers';
import { screenMaterial, type Viewport } from './screen';
import type { Plate } from './sign-layout';

export interface SignFace {
  figure: string;
  unit: string;
  /** The colour, written as 0xrrggbb. */
  colour: number;
  /** The bay's own target is filled with its colour. The others are dark, and underlined with theirs. */
  filled: boolean;
}

const vertexShader = /* glsl */ `
  uniform vec4 box;
  varying vec2 at;
  void main() {
    at = vec2(uv.x, 1.0 - uv.y);
    gl_Position = vec4(2.0 * (box.xy + uv * box.zw) / viewport - 1.0, 0.0, 1.0);
  }
`;

const plateShader = /* glsl */ `
  uniform sampler2D face;
  varying vec2 at;
  void main() {
    vec4 paint = texture2D(face, at, -0.6);
    gl_FragColor = vec4(paint.rgb / max(paint.a, 0.01), paint.a);
  }
`;

const stemShader = 'void main() { gl_FragColor = vec4(1.0, 1.0, 1.0, 0.45); }';

const faceHeight = 80;

function paintFace({ figure, unit, colour, filled }: SignFace, width: number, fontFamily: string): Texture {
  const tint = `#${colour.toString(16).padStart(6, '0')}`;
  return paintTexture(width, faceHeight, (brush) => {
    brush.roundRect(1, 1, width - 2, faceHeight - 2, 16);
    brush.clip();
    brush.fillStyle = filled ? tint : '#0d1a1fe6';
    brush.fillRect(0, 0, width, faceHeight);
    brush.fillStyle = tint;
    brush.fillRect(0, faceHeight - 9, width, 9);

    const baseline = filled ? 60 : 56;
    const split = width - 16 - unitWidth(unit);
    brush.fillStyle = filled ? '#101a1e' : '#fff';
    brush.font = `600 34px ${fontFamily}`;
    brush.fillText(unit, split + 5, baseline, unitWidth(unit));
    brush.font = `700 58px ${fontFamily}`;
    brush.textAlign = 'center';
    brush.fillText(figure, (split + 16) / 2, baseline, split - 16);
  });
}

function unitWidth(unit: string): number {
  return unit === '' ? 0 : 38;
}

/** A distance on a plate that faces the viewer, with a thin stem down to its flag. */
export class Sign extends Group {
  /** The plate's width divided by its height. */
  readonly aspect: number;
  private readonly plateBox = new Vector4();
  private readonly stemBox = new Vector4();
  private readonly parts: Layer[];

  constructor(viewport: Viewport, face: SignFace, fontFamily: string) {
    super();
    const width = 32 + 32 * face.figure.length + unitWidth(face.unit);
    const part = (name: 'sign' | 'stem', fragmentShader: string, uniforms: Record<string, { value: unknown }>) =>
      layer(
        name,
        new PlaneGeometry(),
        screenMaterial(viewport, { vertexShader, fragmentShader, uniforms, depthTest: false }),
      );
    this.aspect = width / faceHeight;
    this.parts = [
      part('sign', plateShader, { box: { value: this.plateBox }, face: { value: paintFace(face, width, fontFamily) } }),
      part('stem', stemShader, { box: { value: this.stemBox } }),
    ];
    this.add(...this.parts);
  }

  place({ left, bottom, width, height }: Plate, flagTop: Vector2): void {
    this.plateBox.set(left, bottom, width, height);
    this.stemBox.set(flagTop.x - 0.5, flagTop.y, 1, bottom - flagTop.y);
  }

  /** Whether the plate is within a fingertip of a pixel. */
  covers({ x, y }: Vector2): boolean {
    const slackPx = 10;
    const { x: left, y: bottom, z: width, w: height } = this.plateBox;
    const within = (offset: number, size: number) => offset > -slackPx && offset < size + slackPx;
    return this.visible && within(x - left, width) && within(y - bottom, height);
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    this.parts.forEach(disposeLayer);
  }
}
