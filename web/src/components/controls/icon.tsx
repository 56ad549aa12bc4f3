const OUTLINES = {
  arrow: 'M12 20V4M6 10l6-6 6 6',
  book: 'M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13',
  camera: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  card: 'M3 5h18v14H3zM3 10h18M9 5v14M15 5v14',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2',
  close: 'M6 6l12 12M18 6L6 18',
  compare: 'M9 5a7 7 0 1 0 0 14A7 7 0 0 0 9 5M15 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  delete: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  drop: 'M12 3v10M8 9l4 4 4-4M12 17a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  external: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  flag: 'M7 21V3l11 4.5L7 12M4 21h8',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1',
  history: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  keys: 'M2.5 6h19v12h-19zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8',
  lab: 'M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  meter: 'M4.5 18a9 9 0 1 1 15 0M12 14l4-5',
  minus: 'M5 12h14',
  more: 'M4 7h16M4 12h16M4 17h16',
  mulligan: 'M20 4v5h-5M19.4 9a8 8 0 1 0 .3 5M12 12v.1',
  next: 'M9 5l7 7-7 7',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4.5v15L19 12z',
  players:
    'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 14.8a6 6 0 0 1 3 5.2',
  plus: 'M5 12h14M12 5v14',
  previous: 'M15 5l-7 7 7 7',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  pulse: 'M2 12h5l3-8 4 16 3-8h5',
  replay: 'M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6',
  target: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 12v.1',
  trophy: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1.5 5 4.5 5M17 6h4c0 3-1.5 5-4.5 5M12 14v6M8 20h8',
  undo: 'M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H8',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  video: 'M12 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4M12 17v4M7 21h10',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
  why: 'M8 21V4M8 21c0-8 3-13 10-16M14 4l4 1-1 4',
  wind: 'M3 9h11a2.8 2.8 0 1 0-2.7-3.6M3 13h15a3 3 0 1 1-2.9 3.8M3 17h7',
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ name, turnDeg = 0 }: { name: IconName; turnDeg?: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} transform={`rotate(${turnDeg} 12 12)`} />
    </svg>
  );
}
