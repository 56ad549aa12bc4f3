import { Group, MathUtils, Vector3, Vector4 } from 'three';
import { cupRadius } from '../model/ball';
import { fromSi, toSi } from '../model/units';
import type { Place, Range } from '../model/wire';
import type { DistanceUnit, GameMarks, SceneBay } from './interface';
import { mostRings } from './land/game-shader';
import { gridCellM } from './land/guides-shader';
import { Land, type Scenery } from './land/land';
import { HeightField } from './land/height-field';
import { practiceGreen, practiceHeightField } from './land/practice-green';
import type { Target } from './marks/targets';
import { ownColour, ownSign, type Setup, type Site } from './site';
import { Obstacles } from './view/obstacles';
import { direction } from './view/pose';

const { clamp, degToRad } = MathUtils;
const puttingGreenM = 16;
const white = 0xffffff;
const fixedColours = [0xf0453a, white, 0x3c9bff];
/** The bay's own flag takes the place of a fixed one as near as this. */
const sameFlagM = 2;
/**
 * The radii of the rings round a game's pin. These and the grid's distances are in the display's unit, metres or yards.
 */
const pinRings = [15, 10, 5, 2];
const gridRungs = 25;
const gridFlags = [150, 200, 250, 300, 350];

/** The range, with the mat at the origin: its land, its targets, and the marks of any game. */
export class DrivingRange extends Group implements Site {
  heightField: HeightField;
  readonly origin: Vector3;
  readonly route = null;
  readonly obstacles = new Obstacles();
  game: GameMarks | null = null;

  private readonly land: Land | null;
  /** The surface that the land was last built in. */
  private builtIn = '';
  /** The shape that the land was last given. */
  private builtOn: HeightField | null = null;
  /** The practice green's slope and bearing as JSON, or empty while the range has its own shape. */
  private slopeKey = '';

  /** With null for `scenery`, as on the transparent overlay, no land is drawn. */
  constructor(
    private readonly range: Range,
    scenery: Scenery | null,
  ) {
    super();
    this.heightField = HeightField.of(range.terrain);
    this.origin = this.heightField.pointAt(0, 0);
    this.land = scenery && new Land(scenery);
    if (this.land) this.add(this.land);
  }

  /** Gives the ground the slope of the bay's practice green, or its own shape again. Tells whether that changed it. */
  slopeFor({ practiceGreen: slope, aimDeg }: SceneBay): boolean {
    const sloping = slope !== null && (slope.rise_pct !== 0 || slope.break_pct !== 0);
    const key = sloping ? JSON.stringify([slope, aimDeg]) : '';
    if (key === this.slopeKey) return false;
    this.slopeKey = key;
    this.heightField = sloping ? practiceHeightField(slope, aimDeg) : HeightField.of(this.range.terrain);
    return true;
  }

  ownTarget({ bay, dragged }: Setup): Vector3 {
    const { x, z } = direction(degToRad(bay.aimDeg)).multiplyScalar(bay.targetM);
    return this.game?.pin ? this.heightField.pointAt(...this.game.pin) : (dragged ?? this.heightField.pointAt(x, z));
  }

  sight(setup: Setup, _origin: Vector3, aim: number, putting: boolean): Vector3 {
    const { targetM } = setup.bay;
    const aimless = targetM === 0 || (putting && targetM > 2 * puttingGreenM);
    return aimless ? direction(aim).multiplyScalar(putting ? 8 : 150) : this.ownTarget(setup);
  }

  build(setup: Setup): Target[] {
    const { land, range, heightField, game } = this;
    const { bay, unit } = setup;
    if (!land) return [];
    if (bay.surface !== this.builtIn) land.build(range, heightField, bay.surface);
    else if (heightField !== this.builtOn) land.reshape(heightField);
    this.builtIn = bay.surface;
    this.builtOn = heightField;

    const own = (game ? game.pin : bay.targetM > 0) ? this.ownTarget(setup) : null;
    const ahead = direction(degToRad(bay.aimDeg)).multiplyScalar(0.7 * puttingGreenM);
    land.targetGreen.set(0, 0, 0);
    if (own)
      land.targetGreen.set(own.x, own.z, game?.conditions.ground.zone?.radius_m ?? clamp(0.06 * own.length(), 0.9, 10));
    land.puttingGreen.set(ahead.x, ahead.z, bay.putting ? puttingGreenM : 0);
    land.guides.cup.value.set(0, 0, 0, 0);
    if (bay.practiceGreen) this.markPracticeGreen(land, setup);
    this.markGame(land, unit);

    const cups = range.cups.map(({ centre, diameter_m }) => ({
      place: heightField.pointAt(...centre),
      colour: white,
      cupM: cupRadius(bay.ball, diameter_m),
    }));
    return [
      ...(own
        ? [
            {
              place: own,
              colour: ownColour,
              cupM: game ? cupRadius(bay.ball) : 0,
              sign: ownSign(Math.hypot(own.x, own.z), setup),
            },
          ]
        : []),
      ...this.fixedFlags(setup).filter(({ place }) => !own || place.distanceTo(own) > sameFlagM),
      ...(game?.pin || bay.practiceGreen ? [] : cups),
    ];
  }

  override dispose(): void {
    super.dispose();
    this.removeFromParent();
    this.land?.dispose();
  }

  private fixedFlags({ bay, unit }: Setup): Target[] {
    const { game, range, heightField } = this;
    const flag = (place: Place, colour: number, metres: number | null): Target => ({
      place: heightField.pointAt(...place),
      colour,
      sign:
        metres === null || bay.putting
          ? undefined
          : { figure: fromSi(metres, unit).toFixed(0), unit: '', filled: false },
    });
    const { grid } = game ?? {};
    if (!grid) {
      return (game ?? range).targets.map(({ centre }, index) =>
        flag(centre, fixedColours[index % fixedColours.length] ?? white, Math.hypot(...centre)),
      );
    }
    return gridFlags.flatMap((count, index) => {
      const x = toSi(count, unit);
      const z = (index % 2 ? 0.5 : -0.5) * grid.width_m;
      return x < grid.from_m ? [] : [flag([x, z], ownColour, x), flag([x, -z], ownColour, null)];
    });
  }

  /** The practice green takes the place of the target's green and rings. */
  private markPracticeGreen({ guides, puttingGreen, targetGreen }: Land, setup: Setup): void {
    const cup = this.ownTarget(setup);
    const way = direction(degToRad(setup.bay.aimDeg));
    const { aheadM, radiusM } = practiceGreen;
    targetGreen.set(0, 0, 0);
    puttingGreen.set(aheadM * way.x, aheadM * way.z, radiusM);
    guides.cup.value.set(...cup.toArray(), cupRadius(setup.bay.ball));
    guides.aim.value.set(0, 0, way.x, way.z);
    guides.grid.value.set(way.x, way.z, cup.length() < aheadM + radiusM ? gridCellM(cup.length()) : 0);
  }

  private markGame({ game: uniforms }: Land, unit: DistanceUnit): void {
    const { pin, grid, targets = [] } = this.game ?? {};
    const rings = [
      ...(pin ? pinRings.map((count) => new Vector4(...pin, toSi(count, unit), -1)) : []),
      ...targets.flatMap(({ centre, rings }) =>
        rings.map(({ radius_m }, index) => new Vector4(...centre, radius_m, index)),
      ),
    ]
      .slice(0, mostRings)
      .sort((a, b) => b.w - a.w);
    rings.forEach((ring, index) => uniforms.rings.value[index]?.copy(ring));
    uniforms.ringCount.value = rings.length;
    uniforms.gridM.value.set(grid?.width_m ?? 0, grid?.from_m ?? 0, toSi(gridRungs, unit));
  }
}
