import { DASH, sentence, type Figure } from '../../model/format';
import type { Shot } from '../../model/shot';
import { factsAt, netWords, TILES, type Facts, type Tile, type TileId } from '../../model/tiles';
import { isOwnTest } from '../../state/commands';
import { units } from '../../state/preferences';
import { EstimateMark } from '../club/estimate-mark';
import { usePlayback } from './playback';
import { SuspectFlag } from './suspects';

export function Reading({ figure: { digits, side, unit } }: { figure: Figure }) {
  const missing = digits === DASH;
  const degrees = unit === '°';
  return (
    <dd class={missing ? 'reading missing' : 'reading'}>
      <b>
        {digits}
        {degrees && !missing && unit}
      </b>{' '}
      <span class="unit">
        {!degrees && unit} {side && <b>{side}</b>}
      </span>
    </dd>
  );
}

function SmallTile({ id, facts }: { id: TileId; facts: Facts }) {
  const tile: Tile = TILES[id];
  return (
    <div class="tile" data-tile={id}>
      <dt class="label">
        {tile.label} {tile.estimated?.(facts) && <EstimateMark />}
      </dt>
      <Reading figure={tile.read(facts)} />
    </div>
  );
}

function verdict({ putt, landed, rested, net }: Facts): string | undefined {
  if (net?.goal) return 'Goal!';
  if (rested?.holed) return 'Holed';
  return landed && !putt ? sentence(landed.shape) : undefined;
}

/** Carry, or a putt's length. It lights up once it is final. */
function Hero({ facts, suspect, test }: { facts: Facts; suspect: string | undefined; test: boolean }) {
  const id = facts.putt ? 'total' : 'carry';
  const words = verdict(facts);
  return (
    <div class="hero" data-tile={id} data-locked={Boolean(facts.putt ? facts.rested : facts.landed)}>
      <dt class="label">
        {facts.putt ? 'Putt' : 'Carry'}
        {suspect && <SuspectFlag reason={suspect} />}
        {test && !suspect && (
          <span class="test-flag" title="A test shot counts in none of a player’s figures">
            Test, not counted
          </span>
        )}
      </dt>
      <Reading figure={TILES[id].read(facts)} />
      {words && <dd class={facts.net?.goal ? 'shape goal' : 'shape'}>{words}</dd>}
      {netWords(facts).map((line) => (
        <dd key={line} class="netted">
          {line}
        </dd>
      ))}
    </div>
  );
}

export function Tiles({ shot, ids }: { shot: Shot | undefined; ids: TileId[] }) {
  const facts = factsAt(shot, usePlayback(shot), units.value);
  const others = ids.map((id) => (facts.putt && id === 'total' ? 'carry' : id));
  return (
    <dl class="tiles" style={{ '--count': ids.length }}>
      <Hero facts={facts} suspect={shot?.strike.suspect} test={shot !== undefined && isOwnTest(shot.strike)} />
      {others.map((id) => (
        <SmallTile key={id} id={id} facts={facts} />
      ))}
    </dl>
  );
}
