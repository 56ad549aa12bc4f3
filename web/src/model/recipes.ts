// How to connect each launch monitor. The set-up shows one recipe, and saves its id as `setup.monitor`.
import { GSPRO_PORT, PUTTING, UNPRIVILEGED_PORT } from './protocols';
import type { ServerInfo } from './wire';

/** The Open Connect port where the server listens for a recipe's connector. */
export interface Listener {
  /** The port to show, and to offer to open. */
  port: number;
  /** The connector can use no other port. Otherwise any open one will do. */
  fixed?: boolean;
}

export interface Recipe {
  id: string;
  /** Recipes with the same monitor are one choice in the first step, and the user then picks the connector. */
  monitor: string;
  /** The second step's title, where "Connect your" and the monitor's name would not read well. */
  title?: string;
  /** The line under that title, where the usual one would not be true. */
  lead?: string;
  /** The connector's name, or what stands in for one. */
  connector: string;
  link?: string;
  steps: string[];
  /** What to do about a known snag. */
  tip?: string;
  /** Why the recipe may not work, which is shown before its steps. */
  caution?: string;
  listener?: Listener;
  /** The id of the protocol that the connector speaks, if that is not Open Connect. */
  protocol?: string;
  /** The monitor listens on this port, and the server dials it. */
  dialPort?: number;
  /** Why the connector cannot work until other devices are let in. */
  needsOtherDevices?: string;
  /** The connector dials only its own computer, so there is no address to type. */
  localhostOnly?: boolean;
  /** The connector mirrors a left-hander's shots, so the set-up offers the correction for that. */
  mirrorsLeftHanded?: boolean;
  /** The connector can take a webcam's putts itself. */
  takesWebcamPutts?: boolean;
}

/** Stands for the connector of a monitor whose own software speaks to Loftwire. */
export const BUILT_IN = 'Connector built in';
export const NOVA_PORT = 2921;

const OPEN_CONNECT: Listener = { port: GSPRO_PORT };
const HIT = 'Hit a ball, and watch the light.';

const SPRINGBOK = {
  connector: 'springbok’s connector',
  link: 'https://github.com/springbok/MLM2PRO-GSPro-Connector',
  listener: OPEN_CONNECT,
  takesWebcamPutts: true,
  needsOtherDevices:
    'This connector refuses 127.0.0.1 unless a GSPro window is open, so it needs this computer’s network address.',
};
const SPRINGBOK_ADDRESS = 'In its GSPro settings, type the address and port shown here, and connect.';
const READS_A_SCREEN =
  'It reads the figures off a screen, and can misread them. Loftwire marks a shot that looks wrong. To putt, choose the putter in Loftwire.';

/** This is a choice of its own, and is also offered beside every monitor. */
export const WEBCAM: Recipe = {
  id: 'webcam',
  monitor: 'A webcam, for putting',
  title: 'Connect your webcam',
  lead: 'A free program watches the ball roll, and sends each putt to Loftwire.',
  connector: 'cam-putting-py',
  link: 'https://github.com/alleexx/cam-putting-py',
  protocol: PUTTING,
  localhostOnly: true,
  steps: [
    'Install it on the computer that runs Loftwire, and follow its guide to place the camera.',
    'Turn on webcam putting here, and select the putter. A round selects it for you on the green.',
    'Roll a putt, and watch the light.',
  ],
  tip: 'If your monitor reads putts too, turn that off, or each putt counts twice.',
};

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
    id: 'garmin-r10-app',
    monitor: 'Garmin R10',
    lead: 'Garmin’s phone app can send your shots straight to Loftwire, with no connector.',
    connector: 'Garmin Golf app',
    protocol: 'e6',
    needsOtherDevices: 'The app is on your phone, which must be able to reach this computer.',
    caution:
      'This is inferred from open bridges, was not tried with the app, and is not endorsed by Garmin or by TruGolf. If it does not work, choose a connector above.',
    steps: [
      'Put your phone on the same network as this computer, and link your R10 to the Garmin Golf app.',
      'In the app’s E6 Connect mode, type the address and port shown here.',
      HIT,
    ],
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
    listener: { ...OPEN_CONNECT, port: UNPRIVILEGED_PORT },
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
    id: 'opengolfsim',
    monitor: 'Made for OpenGolfSim',
    title: 'Connect your monitor or button box',
    lead: 'Loftwire speaks OpenGolfSim’s API, so it takes shots and button presses from what was made for that.',
    connector: 'A connector or a button box',
    protocol: 'opengolfsim',
    steps: [
      'Close OpenGolfSim if it is open, since it uses the same port.',
      'Give your connector or button box the address and port shown here.',
      'Hit a ball, and watch the light. A button box plays no shot, so its light stays at Connected.',
    ],
    tip: 'Check that a slice curves right. If it hooks, switch on “Mirror the spin axis” in the doctor. This has not been tried with a real device.',
  },
  WEBCAM,
  {
    ...SPRINGBOK,
    id: 'webcam-putting',
    monitor: WEBCAM.monitor,
    title: WEBCAM.title,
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
    mirrorsLeftHanded: true,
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

/** The port to type into the connector, or undefined if none that it can use is open. */
export function portToShow(listener: Listener, info: ServerInfo): number | undefined {
  const open = info.monitor.ports;
  if (open.includes(listener.port)) return listener.port;
  return listener.fixed ? undefined : open[0];
}
