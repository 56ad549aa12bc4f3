import { useEffect } from 'preact/hooks';
import { firstShot } from '../../model/first-shot';
import { findProtocol, OPEN_CONNECT, PUTTING } from '../../model/protocols';
import { WEBCAM, type Recipe } from '../../model/recipes';
import { letsOthersIn } from '../../model/settings';
import { doctorReport, followDoctorReport } from '../../state/doctor';
import { FirewallHint } from '../settings/other-devices';
import type { SettingsProps } from '../settings/with-settings';
import { AddressToDial, OpenConnectAddress, ProtocolAddress } from './connection-details';
import { ConnectorChoice, Instructions } from './instructions';
import { LeftHandedCorrection } from './left-handed-correction';
import { ShotLight } from './shot-light';
import { Forward, StepFrame } from './step-frame';
import { WebcamAddition, WebcamConnection } from './webcam';

export function ConnectStep({ recipe, settings, info }: SettingsProps & { recipe: Recipe }) {
  useEffect(followDoctorReport, []);
  const { listener, dialPort, title = `Connect your ${recipe.monitor}` } = recipe;
  const protocol = findProtocol(recipe.protocol, info);
  const listens = listener !== undefined || protocol !== undefined;
  if (!listens && dialPort === undefined)
    return (
      <StepFrame
        title={title}
        lead="The swing meter plays the range, every game and every course."
        back="monitor"
        forward={<Forward to="player" />}
      >
        <Instructions recipe={recipe} />
      </StepFrame>
    );

  const progress = firstShot(doctorReport.value, recipe.protocol ?? OPEN_CONNECT);
  const usualLead = listens
    ? 'A connector is the program that passes your monitor’s shots on to Loftwire.'
    : 'This monitor waits to be called, so Loftwire needs its address.';
  return (
    <StepFrame
      title={title}
      lead={recipe.lead ?? usualLead}
      back="monitor"
      forward={<Forward to="player" skip={progress.stage !== 'received'} />}
    >
      <div class="step-columns">
        <div>
          <Instructions recipe={recipe}>
            <ConnectorChoice recipe={recipe} settings={settings} />
          </Instructions>
          {listens && !recipe.localhostOnly && letsOthersIn(settings) && <FirewallHint />}
        </div>
        {recipe.protocol === PUTTING ? (
          <WebcamConnection settings={settings} info={info} />
        ) : (
          <div key={recipe.id}>
            {listener && <OpenConnectAddress recipe={recipe} listener={listener} settings={settings} info={info} />}
            {protocol && <ProtocolAddress recipe={recipe} protocol={protocol} settings={settings} info={info} />}
            {dialPort !== undefined && <AddressToDial port={dialPort} settings={settings} info={info} />}
            <ShotLight progress={progress} />
            {recipe.mirrorsLeftHanded && <LeftHandedCorrection source={progress.source} />}
          </div>
        )}
      </div>
      {recipe.monitor !== WEBCAM.monitor && <WebcamAddition recipe={recipe} settings={settings} info={info} />}
    </StepFrame>
  );
}
