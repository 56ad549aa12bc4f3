import { useEffect, useRef } from 'preact/hooks';
import { kindOf } from '../../model/ball';
import { sentence } from '../../model/format';
import { NET_PRESETS, presetOf } from '../../model/nets';
import type { Net } from '../../model/wire';
import { changeBay } from '../../state/commands';
import { loadVenueConditions, venueConditions } from '../../state/venue-conditions';
import type { KnownBay } from '../../state/server-state';
import { Choice } from './choice';
import { pressureDial } from './dials';
import { Stepper } from './stepper';

/** Custom is the bay's own nets, which can be had back after trying another; or else those of the settings. */
export function NetChoice({ nets, locked }: { nets: Net[] | undefined; locked: boolean }) {
  useEffect(loadVenueConditions, []);
  const own = useRef<Net[]>();
  // Nets that a round or game has put up are not the bay's own.
  if (!locked && !presetOf(nets)) own.current = nets;
  const custom = [own.current, venueConditions.value?.ground.nets].find((some) => !presetOf(some));
  const choices: Record<string, Net[]> = { ...NET_PRESETS, ...(custom && { Custom: custom }) };
  return (
    <Choice
      label="Net"
      options={Object.keys(choices)}
      chosen={presetOf(nets) ?? 'Custom'}
      columns={custom ? 3 : 2}
      onChoose={(name) => changeBay({ conditions: { ground: { nets: choices[name] } } })}
    />
  );
}

export function BallControls({ state, balls }: { state: KnownBay; balls: string[] }) {
  const { profile, soft_shell } = state.conditions.ball;
  return (
    <>
      <Choice
        label="Ball"
        options={balls}
        chosen={profile}
        name={sentence}
        columns={balls.length % 3 ? 2 : 3}
        onChoose={(name) => changeBay({ conditions: { ball: { profile: name } } })}
      />
      {kindOf(state.ball).hasShell && (
        <>
          <Choice
            label="Shell"
            options={[false, true]}
            chosen={soft_shell}
            name={(soft) => (soft ? 'Soft' : 'Rigid')}
            onChoose={(soft) => changeBay({ conditions: { ball: { soft_shell: soft } } })}
          />
          {soft_shell && <Stepper state={state} dial={pressureDial} onChange={changeBay} />}
        </>
      )}
    </>
  );
}
