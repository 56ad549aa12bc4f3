// How to connect each launch monitor. The set-up shows one recipe, and saves its id as `setup.monitor`.
import type { ServerInfo } from './wire';

/** For each setting that lists ports to listen on, the ports that the server has open for it. */
const OPEN_PORTS = {
  'monitor.ports': (info: ServerInfo) => info.monitor.ports,
};

/** Where the server listens for a recipe's connector. */
export interface Listener {
  /** The setting that must hold the port. */
  setting: keyof typeof OPEN_PORTS;
  /** The port to show, and to offer to open. */
  port: number;
  /** The connector can use no other port. Otherwise any open port of the setting will do. */
  fixed?: boolean;
}

export interface Recipe {
  id: string;
  /** Recipes with the same monitor are one choice in the first step, and the user then picks the connector. */
  monitor: string;
  /** The second step's title, where "Connect your" and the monitor's name would not read well. */
  title?: string;
  /** The connector's name, or what stands in for one. */
  connector: string;
  link?: string;
  steps: string[];
  /** What to do about a known snag. */
  tip?: string;
  listener?: Listener;
  /** The monitor listens on this port, and the server dials it. */
  dialPort?: number;
  /** Why the connector cannot work until other devices are let in. */
  needsOtherDevices?: string;
  /** The connector dials only its own computer, so there is no address to type. */
  localhostOnly?: boolean;
}

/** Stands for the connector of a monitor whose own software speaks to Loftwire. */
export const BUILT_IN = 'Connector built in';
export const GSPRO_PORT = 921;
export const NOVA_PORT = 2921;

const OPEN_CONNECT: Listener = { setting: 'monitor.ports', port: GSPRO_PORT };
const HIT = 'Hit a ball, and watch the light.';

const SPRINGBOK = {
  connector: 'springbok’s connector',
  link: 'https://github.com/springbok/MLM2PRO-GSPro-Connector',
  listener: OPEN_CONNECT,
  needsOtherDevices:
    'This connector refuses 127.0.0.1 unless a GSPro window is open, so it needs this computer’s network address.',
};
const SPRINGBOK_ADDRESS = 'In its GSPro settings, type the address and port shown here, and connect.';
const READS_A_SCREEN =
  'It reads the figures off a screen, and can misread them. Loftwire marks a shot that looks wrong. To putt, choose the putter in Loftwire.';

export const RECIPES: Recipe[] = [
  {
    ...SPRINGBOK,
    id: 'mlm2pro',
    monitor: 'Rapsodo MLM2PRO',
    steps: ['Install the connector, and follow its guide for the MLM2PRO.', SPRINGBOK_ADDRESS, HIT],
    tip: READS_A_SCREEN,
  },
  {
    ...SPRINGBOK,
    id: 'mevo-plus',
    monitor: 'FlightScope Mevo+',
    steps: ['Install the connector, and follow its guide for the Mevo+.', SPRINGBOK_ADDRESS, HIT],
    tip: READS_A_SCREEN,
  },
  {
    id: 'garmin-r10',
    monitor: 'Garmin R10',
    connector: 'gsp-r10-adapter',
    link: 'https://github.com/mholow/gsp-r10-adapter',
    listener: OPEN_CONNECT,
    steps: [
      'Install the connector, and follow its guide to link your R10.',
      'Put the address and port shown here in its Open Connect settings, and start it.',
      HIT,
    ],
  },
  {
    id: 'garmin-r10-connect-v2',
    monitor: 'Garmin R10',
    connector: 'gspro-garmin-connect-v2',
    link: 'https://github.com/travislang/gspro-garmin-connect-v2',
    listener: { ...OPEN_CONNECT, fixed: true },
    localhostOnly: true,
    steps: [
      'Install the connector on the computer that runs Loftwire. It can call no other.',
      'Close GSPro if it is open, since it uses the same port.',
      'Start the connector, and follow its guide to link your R10.',
      HIT,
    ],
  },
  {
    id: 'square',
    monitor: 'Square',
    connector: 'Its Open Connect link',
    listener: OPEN_CONNECT,
    steps: [
      'Start Square’s Open Connect link, as you would for GSPro.',
      'Give it the address and port shown here.',
      HIT,
    ],
    tip: 'Loftwire arms a Square again 3 seconds after each shot, so wait that long before the next.',
  },
  {
    id: 'nova',
    monitor: 'OpenLaunch Nova',
    connector: 'No connector needed',
    dialPort: NOVA_PORT,
    steps: [
      'Switch the Nova on, on the same network as the computer that runs Loftwire.',
      'Find its address, for example in your router’s list of devices.',
      'Type that address here. Loftwire then calls the Nova.',
      HIT,
    ],
  },
  {
    id: 'pitrac',
    monitor: 'PiTrac',
    connector: BUILT_IN,
    link: 'https://github.com/PiTracLM/PiTrac',
    listener: { ...OPEN_CONNECT, port: 49152 },
    needsOtherDevices: 'PiTrac runs on a Raspberry Pi, which must be able to reach this computer.',
    steps: [
      'In PiTrac’s GSPro settings, type the address shown here.',
      'Check that its port is the one shown here.',
      HIT,
    ],
  },
  {
    id: 'openflight',
    monitor: 'OpenFlight',
    connector: BUILT_IN,
    link: 'https://github.com/saunterbrands/golf-one-openflight',
    listener: OPEN_CONNECT,
    needsOtherDevices: 'OpenFlight runs on a Raspberry Pi, which must be able to reach this computer.',
    steps: ['Switch on OpenFlight’s GSPro output.', 'Give it the address and port shown here.', HIT],
  },
  {
    ...SPRINGBOK,
    id: 'webcam-putting',
    monitor: 'A webcam, for putting',
    title: 'Connect your webcam',
    steps: [
      'Install the connector, and follow its guide for webcam putting.',
      SPRINGBOK_ADDRESS,
      'Choose the putter in Loftwire, since the connector drops putts until then.',
      'Roll a putt, and watch the light.',
    ],
  },
  {
    id: 'another',
    monitor: 'Another monitor',
    title: 'Connect your monitor',
    connector: 'GSPro Open Connect',
    listener: OPEN_CONNECT,
    steps: [
      'Find a connector or an app for your monitor that speaks GSPro Open Connect.',
      'Give it the address and port shown here.',
      HIT,
    ],
    tip: 'The device links that are built into GSPro cannot be pointed at another program, so they will not do.',
  },
  {
    id: 'flighthook',
    monitor: 'Another monitor',
    title: 'Connect your monitor',
    connector: 'flighthook',
    listener: OPEN_CONNECT,
    steps: ['Set flighthook up for your monitor.', 'Give its GSPro integration the address and port shown here.', HIT],
    tip: 'It mirrors direction and spin for a left-hander. If shots go the wrong way, switch on both mirror corrections in the doctor.',
  },
  {
    id: 'infinite-tees',
    monitor: 'Another monitor',
    title: 'Connect your monitor',
    connector: 'Infinite Tees',
    listener: { ...OPEN_CONNECT, port: 999, fixed: true },
    steps: [
      'Close Infinite Tees if it is open, since it uses the same port.',
      'Start your connector for Infinite Tees, and give it the address shown here.',
      HIT,
    ],
  },
  {
    id: 'none',
    monitor: 'None yet',
    title: 'Play without a monitor',
    connector: 'Play with the swing meter',
    steps: [
      'When the set-up is done, press Swing meter, or Play a course.',
      'Press the space bar three times: to start the swing, to set its power, and to strike.',
      'When you get a monitor, run this set-up again from Settings.',
    ],
  },
];

export const findRecipe = (id: string | null): Recipe | undefined => RECIPES.find((recipe) => recipe.id === id);
export const recipesFor = (monitor: string): Recipe[] => RECIPES.filter((recipe) => recipe.monitor === monitor);
/** The first recipe of each monitor. */
export const MONITOR_CHOICES = RECIPES.filter((recipe) => recipesFor(recipe.monitor)[0] === recipe);

export const openPorts = ({ setting }: Listener, info: ServerInfo): number[] => OPEN_PORTS[setting](info);

/** The port to type into the connector, or undefined if none that it can use is open. */
export function portToShow(listener: Listener, info: ServerInfo): number | undefined {
  const open = openPorts(listener, info);
  if (open.includes(listener.port)) return listener.port;
  return listener.fixed ? undefined : open[0];
}
