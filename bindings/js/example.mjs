import { load } from 'loftwire';

const loftwire = await load();
const launch = { speed_mps: 67, vla_deg: 12, spin_rpm: 2700 };
const drive = loftwire.simulate(launch);
console.log(`carry ${drive.carry_m.toFixed(1)} m, total ${drive.total_m.toFixed(1)} m`);

const downhill = loftwire.world({ height: (x) => -0.05 * x });
const path = loftwire.path(launch, { wind_mps: 4, wind_from_deg: 90 }, downhill);
for (let t = 0; t < path.duration_s; t += 2) console.log(t, path.at(t).position);
