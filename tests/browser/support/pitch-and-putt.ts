/** From metres to degrees, at the equator. */
const at = (east: number, north: number) => [10 + east / 111_320, north / 110_574];

function square(golf: string, east: number, north: number, half: number) {
  const [west, right, south, top] = [east - half, east + half, north - half, north + half];
  const ring = [at(west, south), at(right, south), at(right, top), at(west, top), at(west, south)];
  return { type: 'Feature', properties: { golf }, geometry: { type: 'Polygon', coordinates: [ring] } };
}

function hole(east: number, tags: object) {
  const line = { type: 'LineString', coordinates: [at(east, 0), at(east, 50)] };
  return [
    { type: 'Feature', properties: { golf: 'hole', ...tags }, geometry: line },
    square('tee', east, 0, 3),
    square('green', east, 50, 14),
  ];
}

/** Two level holes of 50 m, as OpenStreetMap would export them. The second has no par. */
export const PITCH_AND_PUTT = {
  type: 'FeatureCollection',
  features: [...hole(0, { ref: '1', par: '3' }), ...hole(70, { ref: '2' })],
};
