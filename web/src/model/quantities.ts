// The quantities that the statistics and comparisons give, and how each is shown.
import { across, inWords, measure, plain, sided, type Figure } from './format';
import type { Schemas } from './schema';
import { groundUnit, type Units } from './units';

export type QuantityId = Schemas['Difference']['measure'];

interface Quantity {
  label: string;
  /** Takes the server's value. `putts` is true if the shots are putts, whose lengths have their own unit. */
  figure: (value: number, units: Units, putts?: boolean) => Figure;
}

const length: Quantity['figure'] = (value, units, putts = false) => measure(value, groundUnit(units, putts));
const speed: Quantity['figure'] = (value, units) => measure(value, units.speed);
const angle: Quantity['figure'] = (value) => plain(value, '°');
const bearing: Quantity['figure'] = (value) => sided(value, '°');

export const QUANTITIES: Record<QuantityId, Quantity> = {
  carry_m: { label: 'Carry', figure: length },
  total_m: { label: 'Total', figure: length },
  offline_m: {
    label: 'Offline',
    figure: (value, units, putts = false) => across(value, groundUnit(units, putts)),
  },
  side_scatter_m: { label: 'Scatter across', figure: length },
  carry_scatter_m: { label: 'Scatter in length', figure: length },
  speed_mps: { label: 'Ball speed', figure: speed },
  launch_deg: { label: 'Launch', figure: angle },
  spin_rpm: { label: 'Spin', figure: (value) => plain(value, 'rpm', 0) },
  apex_m: { label: 'Apex', figure: (value, { height }) => measure(value, height, height === 'ft' ? 0 : 1) },
  descent_deg: { label: 'Descent', figure: angle },
  club_speed_mps: { label: 'Club speed', figure: speed },
  smash: { label: 'Smash', figure: (value) => plain(value, '', 2) },
  path_deg: { label: 'Path', figure: bearing },
  face_deg: { label: 'Face', figure: bearing },
  face_to_path_deg: { label: 'Face to path', figure: bearing },
  attack_deg: { label: 'Attack', figure: angle },
};

/** For a table whose heading has the unit. */
export const withoutUnit = (figure: Figure): string => inWords({ ...figure, unit: '' });
