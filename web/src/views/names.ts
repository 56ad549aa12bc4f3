/** Each view's path and name. The server answers all of these paths with the one page. */
export const VIEW_NAMES = {
  '/': 'Projector',
  '/tiles': 'Tiles',
  '/remote': 'Remote',
  '/history': 'History',
  '/compare': 'Compare',
  '/report': 'Report',
  '/players': 'Players',
  '/practice': 'Practice',
  '/overlay': 'Overlay',
  '/wall': 'Venue wall',
  '/desk': 'Front desk',
  '/events': 'Events',
  '/doctor': 'Doctor',
  '/settings': 'Settings',
  '/setup': 'Set-up',
};

export type ViewPath = keyof typeof VIEW_NAMES;
