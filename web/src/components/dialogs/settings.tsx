import { useEffect } from 'preact/hooks';
import { bayTitle, sentence } from '../../model/format';
import { DEFAULT_TILES, MAX_TILES, TILE_CHOICES, TILES } from '../../model/tiles';
import { UNIT_CHOICES, type Units } from '../../model/units';
import { viewLink } from '../../state/address';
import { discoverBays } from '../../state/commands';
import { notifyFailure } from '../../state/notice';
import { chooseTiles, chooseUnits, chosenTiles, units } from '../../state/preferences';
import { bayId, bays, mayControl } from '../../state/server-state';
import { VIEW_NAMES } from '../../views/names';
import { Choice } from '../controls/choice';
import { TokenForm } from '../status/token-form';

function TilePicker() {
  const chosen = chosenTiles.value;
  return (
    <fieldset>
      <legend>
        Tiles beside carry: {chosen.length} of {MAX_TILES}
      </legend>
      <div class="choices wrapping">
        {TILE_CHOICES.map((id) => {
          const shown = chosen.includes(id);
          return (
            <button
              key={id}
              aria-pressed={shown}
              disabled={!shown && chosen.length >= MAX_TILES}
              onClick={() => chooseTiles(shown ? chosen.filter((other) => other !== id) : [...chosen, id])}
            >
              {TILES[id].label}
            </button>
          );
        })}
        <button class="quiet" onClick={() => chooseTiles(DEFAULT_TILES)}>
          Reset
        </button>
      </div>
    </fieldset>
  );
}

function Links({ label, links }: { label: string; links: { name: string; href: string; current: boolean }[] }) {
  return (
    <nav aria-label={label}>
      <span class="label">{label}</span>
      <div class="choices wrapping">
        {links.map(({ name, href, current }) => (
          <a key={href} class="button" href={href} aria-current={current}>
            {name}
          </a>
        ))}
      </div>
    </nav>
  );
}

export function Settings() {
  useEffect(() => void discoverBays().catch(notifyFailure('Bays not listed')), []);
  const here = location.pathname;
  return (
    <div class="settings">
      <div class="unit-choices">
        {(Object.keys(UNIT_CHOICES) as (keyof Units)[]).map((kind) => (
          <Choice
            key={kind}
            label={sentence(kind)}
            options={UNIT_CHOICES[kind]}
            chosen={units.value[kind]}
            onChoose={(unit) => chooseUnits({ [kind]: unit })}
          />
        ))}
      </div>
      <TilePicker />
      <Links
        label="View"
        links={Object.entries(VIEW_NAMES).map(([path, name]) => ({
          name,
          href: viewLink(path),
          current: path === here,
        }))}
      />
      <Links
        label="Bay"
        links={[...bays.value.values()].map((bay) => ({
          name: bayTitle(bay),
          href: viewLink(here === '/wall' ? '/' : here, bay.id),
          current: bay.id === bayId.value,
        }))}
      />
      {!mayControl.value && <TokenForm />}
    </div>
  );
}
