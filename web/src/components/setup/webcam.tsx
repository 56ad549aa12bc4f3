// Webcam putting in the set-up, either alone or beside a monitor.
import { useRef, useState } from 'preact/hooks';
import { PUTTER } from '../../model/clubs';
import { firstShot } from '../../model/first-shot';
import { findProtocol, portSetting, PUTTING } from '../../model/protocols';
import { WEBCAM, type Recipe } from '../../model/recipes';
import { togglePutter } from '../../state/commands';
import { doctorReport } from '../../state/doctor';
import { bay } from '../../state/server-state';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { PortProblems } from '../settings/port-problems';
import { ProtocolSwitch } from '../settings/protocols';
import type { SettingsProps } from '../settings/with-settings';
import { Instructions } from './instructions';
import { ShotLight } from './shot-light';

function PutterOffer() {
  if (!bay.value) return null;
  const selected = bay.value.club === PUTTER;
  return (
    <div class="callout" data-tone={selected ? 'good' : 'wait'}>
      <div role="status">
        {selected
          ? 'The putter is selected. Put it away before a full shot.'
          : 'A putt counts only while the putter is selected.'}
      </div>
      <button class={selected ? undefined : 'primary'} onClick={firstTap(togglePutter)}>
        {selected ? 'Put the putter away' : 'Select the putter'}
      </button>
    </div>
  );
}

/** The switch, the putter and the light. The webcam's program has no address to type. */
export function WebcamConnection({ settings, info }: SettingsProps) {
  const protocol = findProtocol(PUTTING, info);
  if (!protocol) return null;
  const port = protocol.port ?? portSetting(protocol, settings).value;
  return (
    <div>
      <div class="card">
        <ProtocolSwitch protocol={protocol} settings={settings} />
      </div>
      {port !== null && <PortProblems only={port} settings={settings} info={info} />}
      {protocol.port !== null && (
        <>
          <PutterOffer />
          <ShotLight webcam progress={firstShot(doctorReport.value, PUTTING)} />
        </>
      )}
    </div>
  );
}

const CONNECTOR_TAKES_PUTTS =
  'Your connector can take a webcam’s putts itself, on the same port. If you use that, leave this off.';

/** It starts open if webcam putting is on, so that a reload keeps it in view. */
export function WebcamAddition({ recipe, settings, info }: SettingsProps & { recipe: Recipe }) {
  const [open, setOpen] = useState(() => Boolean(findProtocol(PUTTING, info)?.port));
  const section = useRef<HTMLElement>(null);
  const toggle = () => {
    setOpen(!open);
    if (!open) requestAnimationFrame(() => section.current?.scrollIntoView());
  };
  return (
    <section ref={section} class="addition" aria-label="Webcam putting">
      <button aria-expanded={open} onClick={firstTap(toggle)}>
        <Icon name={open ? 'minus' : 'plus'} />
        Add a webcam for putting
      </button>
      {open && (
        <div class="step-columns">
          <div>
            <Instructions recipe={recipe.takesWebcamPutts ? { ...WEBCAM, caution: CONNECTOR_TAKES_PUTTS } : WEBCAM} />
          </div>
          <WebcamConnection settings={settings} info={info} />
        </div>
      )}
    </section>
  );
}
