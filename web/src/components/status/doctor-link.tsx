import { viewLink } from '../../state/address';
import { Icon } from '../controls/icon';

export function DoctorLink({ label = 'Nothing happening?', button }: { label?: string; button?: boolean }) {
  return (
    <a class={button ? 'button' : 'doctor-link'} href={viewLink('/doctor')}>
      <Icon name="pulse" />
      {label}
    </a>
  );
}
