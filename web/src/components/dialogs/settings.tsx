import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { bayTitle, sentence } from '../../model/format';
import { DEFAULT_TILES, MAX_TILES, TILE_CHOICES, TILES } from '../../model/tiles';
import { UNIT_CHOICES, UNIT_KINDS } from '../../model/units';
import type { QualityName } from '../../scene';
import { viewLink } from '../../state/address';
import { discoverBays } from '../../state/commands';
import { notifyFailure } from '../../state/notice';
import {
  chooseFlyovers,
  chooseMuted,
  chooseQuality,
  flyovers,
  muted,
  quality,
  QUALITY_CHOICES,
  qualityInUse,
  chooseTiles,
  chooseUnits,
  chosenTiles,
  followDefaultUnits,
  ownUnits,
  units,
} from '../../state/preferences';
import { bayId, bays, controlsVenue, mayControl } from '../../state/server-state';
import { VIEW_NAMES } from '../../views/names';
import { Choice } from '../controls/choice';
import { Icon } from '../controls/icon';
import { GuideLink } from '../status/guide-link';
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

const onOrOff = (on: boolean) => (on ? 'On' : 'Off');

/** The choices of a display that draws the range or a course. */
function SceneChoices({ inUse }: { inUse: QualityName }) {
  return (
    <>
      <Choice
        label={quality.value === 'auto' ? `Picture quality: now ${inUse}` : 'Picture quality'}
        options={QUALITY_CHOICES}
        name={sentence}
        chosen={quality.value}
        onChoose={chooseQuality}
      />
      <div class="unit-choices">
        <Choice
          label="Sound"
          options={[true, false]}
          name={onOrOff}
          chosen={!muted.value}
          onChoose={(on) => chooseMuted(!on)}
        />
        <Choice
          label="Flyover of each hole"
          options={[true, false]}
          name={onOrOff}
          chosen={flyovers.value}
          onChoose={chooseFlyovers}
        />
      </div>
    </>
  );
}

interface LinksProps {
  label: string;
  links: { name: string; href: string; current: boolean }[];
  children?: ComponentChildren;
}

function Links({ label, links, children }: LinksProps) {
  return (
    <nav aria-label={label}>
      <span class="label">{label}</span>
      <div class="choices wrapping">
        {links.map(({ name, href, current }) => (
          <a key={href} class="button" href={href} aria-current={current}>
            {name}
          </a>
        ))}
        {children}
      </div>
    </nav>
  );
}

export function Settings() {
  useEffect(() => void discoverBays().catch(notifyFailure('Bays not listed')), []);
  const here = location.pathname;
  const otherBays = [...bays.value.keys()].some((id) => id !== bayId.value);
  const views = Object.entries(VIEW_NAMES).filter(([path]) => path !== '/settings' && path !== '/setup');
  return (
    <div class="settings">
      <a class="button all-settings" href={viewLink('/settings')}>
        <Icon name={controlsVenue.value ? 'settings' : 'lock'} />
        <span>
          Loftwire’s settings
          <small>
            {controlsVenue.value
              ? 'Other devices, privacy, monitor, altitude, default units, backups and the set-up'
              : 'These need control of every bay'}
          </small>
        </span>
        <Icon name="next" />
      </a>
      <div class="unit-choices">
        {UNIT_KINDS.map((kind) => (
          <Choice
            key={kind}
            label={sentence(kind)}
            options={UNIT_CHOICES[kind]}
            chosen={units.value[kind]}
            onChoose={(unit) => chooseUnits({ [kind]: unit })}
          />
        ))}
      </div>
      {Object.keys(ownUnits.value).length > 0 && (
        <p class="own-units">
          This display has chosen its own units.
          <button onClick={() => followDefaultUnits()}>Use the default units</button>
        </p>
      )}
      {qualityInUse.value && <SceneChoices inUse={qualityInUse.value} />}
      <TilePicker />
      <Links
        label="View"
        links={views.map(([path, name]) => ({
          name,
          href: viewLink(path),
          current: path === here,
        }))}
      >
        <GuideLink button />
      </Links>
      {otherBays && (
        <Links
          label="Bay"
          links={[...bays.value.values()].map((bay) => ({
            name: bayTitle(bay),
            href: viewLink(here === '/wall' ? '/' : here, bay.id),
            current: bay.id === bayId.value,
          }))}
        />
      )}
      {!mayControl.value && <TokenForm />}
    </div>
  );
}
