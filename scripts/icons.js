// Draws the favicon's tape measure as a PNG. It is four shapes, too few to need an SVG library.
import { crc32, deflateSync } from 'node:zlib';

export const TAPE = '#ffc93c';
const INK = '#1b2140';

// In the favicon's units.
const SIDE = 16;
const CORNER = 4;
const TICK_WIDTH = 1.5;
const TICKS = [
  { at: 4, length: 5 },
  { at: 8, length: 9 },
  { at: 12, length: 5 },
];

const channels = (colour) => [...Buffer.from(colour.slice(1), 'hex')];
const clamp = (share) => Math.min(1, Math.max(0, share));

/** How far a point is inside a tick, and inside the rounded square. Negative is outside. */
const intoTick = (x, y) =>
  TICKS.reduce(
    (most, { at, length }) =>
      Math.max(most, Math.min(TICK_WIDTH / 2 - Math.abs(x - at), length - y)),
    -Infinity,
  );
const pastCorner = (place) => Math.max(0, Math.abs(place - SIDE / 2) - (SIDE / 2 - CORNER));
const intoSquare = (x, y) => CORNER - Math.hypot(pastCorner(x), pastCorner(y));

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `pixelAt` gives 0xRRGGBBAA. */
function png(size, pixelAt) {
  // Width, height, then 8 bits each of red, green, blue and alpha.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(size, 0);
  header.writeUInt32BE(size, 4);
  // Each row starts with a zero, for no filter.
  const stride = 1 + 4 * size;
  const rows = Buffer.alloc(stride * size);
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) rows.writeUInt32BE(pixelAt(x, y), y * stride + 1 + 4 * x);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/**
 * With a `bleed` it is for a system that cuts its own shape: the tape fills the square, and runs
 * that many units past the favicon's edges.
 */
export function drawIcon(size, bleed) {
  const margin = bleed ?? 0;
  const scale = size / (SIDE + 2 * margin);
  const covered = (depth) => clamp(depth * scale + 0.5);
  const [tape, ink] = [TAPE, INK].map(channels);
  return png(size, (column, row) => {
    const x = (column + 0.5) / scale - margin;
    const y = (row + 0.5) / scale - margin;
    const inked = covered(intoTick(x, y));
    const colour = tape.reduce(
      (rgb, value, place) => 256 * rgb + Math.round(value + (ink[place] - value) * inked),
      0,
    );
    return 256 * colour + (bleed === undefined ? Math.round(255 * covered(intoSquare(x, y))) : 255);
  });
}
