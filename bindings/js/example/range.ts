// A game with ground and a wall of its own. Loftwire plays the ball over the ground, and the game bounces it off the wall.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { load, type Launch, type Path, type Surface } from '../src/index.js';

const PIN: [number, number] = [190, 0];
const WALL = { x: 140, left: 25, right: 55, top: 32, restitution: 0.6 };
const COLOURS: Partial<Record<Surface, number>> = {
  fairway: 0x5d9c45,
  rough: 0x3c7032,
  green: 0x86c95f,
  water: 0x3b78ad,
};

const pondShare = (x: number, z: number) => Math.hypot(x - 120, z + 32) / 20;
const height = (x: number, z: number) =>
  2.5 * Math.sin(x / 31) * Math.cos(z / 23) * THREE.MathUtils.smoothstep(pondShare(x, z), 1, 2);

function surface(x: number, z: number): Surface {
  if (pondShare(x, z) < 1) return 'water';
  if (Math.hypot(x - PIN[0], z - PIN[1]) < 16) return 'green';
  return Math.abs(z) < 20 && x < PIN[0] ? 'fairway' : 'rough';
}

const loftwire = await load();
const world = loftwire.world({ height, surface, cups: [PIN] });

/** The places of the ball, 60 to a second. */
function play(launch: Launch): { places: THREE.Vector3[]; path: Path } {
  let path = loftwire.path(launch, {}, world);
  const places: THREE.Vector3[] = [];
  for (let frame = 0; frame <= 60 * path.duration_s + 1; ++frame) {
    const { position, velocity, spin_rpm, time_s } = path.at(frame / 60);
    const [x, y, z] = position;
    if (x >= WALL.x && (places.at(-1)?.x ?? 0) < WALL.x && y < WALL.top && z > WALL.left && z < WALL.right) {
      velocity[0] *= -WALL.restitution;
      path = loftwire.pathFrom({ position: [WALL.x - 0.01, y, z], velocity, spin_rpm, time_s }, {}, world);
    } else {
      places.push(new THREE.Vector3(...position));
    }
  }
  return { places, path };
}

function groundMesh(): THREE.Mesh {
  const geometry = new THREE.PlaneGeometry(400, 260, 400, 260).rotateX(-Math.PI / 2).translate(150, 0, 0);
  const points = geometry.getAttribute('position');
  const colours: number[] = [];
  for (let index = 0; index < points.count; ++index) {
    const [x, z] = [points.getX(index), points.getZ(index)];
    points.setY(index, height(x, z));
    colours.push(...new THREE.Color(COLOURS[surface(x, z)]).toArray());
  }
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colours, 3)).computeVertexNormals();
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ vertexColors: true }));
}

function addShape(geometry: THREE.BufferGeometry, color: number, ...place: [number, number, number]): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  mesh.position.set(...place);
  scene.add(mesh);
  return mesh;
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const form = document.querySelector('form') as HTMLFormElement;
const status = document.querySelector('[role=status]') as HTMLElement;
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
const camera = new THREE.PerspectiveCamera(45);
const scene = new THREE.Scene();
const sun = new THREE.DirectionalLight(0xffffff, 2.2);
const tracer = new THREE.Line(new THREE.BufferGeometry(), new THREE.LineBasicMaterial({ color: 0xff7a1a }));
sun.position.set(-1, 1, 0.6);
scene.background = new THREE.Color(0xa9cfee);
scene.fog = new THREE.Fog(0xa9cfee, 250, 420);
scene.add(groundMesh(), sun, new THREE.AmbientLight(0xffffff, 0.9), tracer);
addShape(
  new THREE.BoxGeometry(1, WALL.top + 3, WALL.right - WALL.left),
  0xb9a48c,
  WALL.x + 0.5,
  (WALL.top - 3) / 2,
  (WALL.left + WALL.right) / 2,
);
addShape(new THREE.CylinderGeometry(0.2, 0.2, 6), 0xffe14d, PIN[0], height(...PIN) + 3, PIN[1]);
const ball = addShape(new THREE.SphereGeometry(0.6), 0xffffff, 0, 0, 0);
camera.position.set(-75, 30, -22);
const controls = new OrbitControls(camera, canvas);
controls.target.set(100, 5, 0);
controls.update();

function draw(): void {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  renderer.render(scene, camera);
}

function hit(): void {
  const figure = (name: string) => Number(new FormData(form).get(name));
  const { places, path } = play({
    speed_mps: figure('speed_mps'),
    vla_deg: figure('vla_deg'),
    hla_deg: figure('hla_deg'),
    spin_rpm: figure('spin_rpm'),
    axis_deg: figure('axis_deg'),
  });
  const { rest, surface: lie, holed } = path.outcome;
  status.textContent = holed
    ? 'In the hole!'
    : `${Math.hypot(rest[0], rest[2]).toFixed(1)} m, in the ${lie}`.replace(/in the (green|fairway)/, 'on the $1');
  tracer.geometry.dispose();
  tracer.geometry = new THREE.BufferGeometry().setFromPoints(places);
  const started = performance.now();
  renderer.setAnimationLoop(() => {
    const frame = Math.min(Math.floor(((performance.now() - started) / 1000) * 60), places.length - 1);
    ball.position.copy(places[frame] ?? ball.position);
    tracer.geometry.setDrawRange(0, frame + 1);
    draw();
    if (frame === places.length - 1) renderer.setAnimationLoop(null);
  });
}

controls.addEventListener('change', draw);
addEventListener('resize', draw);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  try {
    hit();
  } catch (error) {
    status.textContent = (error as Error).message;
  }
});
hit();
