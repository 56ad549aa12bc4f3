// Puts encoded frames of video into an MP4 file (ISO/IEC 14496-12). The file has one track, whose frames are in the
// order in which they are shown.

export interface EncodedFrame {
  bytes: Uint8Array<ArrayBuffer>;
  /** When it was captured, in milliseconds. */
  at: number;
  key: boolean;
}

export interface VideoFormat {
  width: number;
  height: number;
  /** H.264's decoder configuration record. Without one, the frames are VP9. */
  avcConfig?: Uint8Array;
}

const TICKS_PER_SECOND = 90_000;
/** The length of a lone frame. */
const USUAL_FRAME_TICKS = 3000;

type Bytes = number[];

const u16 = (...values: number[]): Bytes => values.flatMap((value) => [(value >>> 8) & 255, value & 255]);
const u32 = (...values: number[]): Bytes => values.flatMap((value) => u16(value >>> 16, value));
const zeros = (count: number): Bytes => Array<number>(count).fill(0);
const ascii = (text: string): Bytes => [...new TextEncoder().encode(text)];

function box(type: string, ...parts: Bytes[]): Bytes {
  const body = parts.flat();
  return [...u32(8 + body.length), ...ascii(type), ...body];
}

/** In 16.16 fixed point, but for the last column's 2.30. */
const IDENTITY_MATRIX = u32(0x10000, 0, 0, 0, 0x10000, 0, 0, 0, 0x40000000);
/** Version 1; profile 0, level 4.1; 8 bits, 4:2:0; colours unspecified; no initialization data. */
const VP9_CONFIG = [...u32(0x01000000), 0, 41, 0x82, 2, 2, 2, ...u16(0)];

function sampleEntry({ width, height, avcConfig }: VideoFormat): Bytes {
  const dotsPerInch = 72 << 16;
  return box(
    avcConfig ? 'avc1' : 'vp09',
    [...zeros(6), ...u16(1), ...zeros(16), ...u16(width, height), ...u32(dotsPerInch, dotsPerInch, 0)],
    [...u16(1), ...zeros(32), ...u16(24, 0xffff)],
    avcConfig ? box('avcC', [...avcConfig]) : box('vpcC', VP9_CONFIG),
  );
}

/** The first word of each table is its version and flags. All the frames make one chunk, at `dataOffset` in the file. */
function sampleTable(frames: EncodedFrame[], lengths: number[], format: VideoFormat, dataOffset: number): Bytes {
  const keys = frames.flatMap(({ key }, index) => (key ? index + 1 : []));
  return box(
    'stbl',
    box('stsd', u32(0, 1), sampleEntry(format)),
    box('stts', u32(0, lengths.length, ...lengths.flatMap((length) => [1, length]))),
    box('stss', u32(0, keys.length, ...keys)),
    box('stsc', u32(0, 1, 1, frames.length, 1)),
    box('stsz', u32(0, 0, frames.length, ...frames.map(({ bytes }) => bytes.length))),
    box('stco', u32(0, 1, dataOffset)),
  );
}

/** How many ticks each frame is shown for. The last is as long as the one before it. */
function lengthsOf(frames: EncodedFrame[]): number[] {
  const ticks = frames.map(({ at }) => Math.round((at * TICKS_PER_SECOND) / 1000));
  const gaps = ticks.slice(1).map((tick, index) => Math.max(1, tick - (ticks[index] ?? 0)));
  return [...gaps, gaps.at(-1) ?? USUAL_FRAME_TICKS];
}

function movie(frames: EncodedFrame[], format: VideoFormat, dataOffset: number): Bytes {
  const lengths = lengthsOf(frames);
  const duration = lengths.reduce((sum, length) => sum + length, 0);
  const size = u32(format.width << 16, format.height << 16);
  const undeterminedLanguage = 0x55c4;
  const media = box(
    'mdia',
    box('mdhd', u32(0, 0, 0, TICKS_PER_SECOND, duration), u16(undeterminedLanguage, 0)),
    box('hdlr', u32(0, 0), ascii('vide'), zeros(13)),
    box(
      'minf',
      box('vmhd', u32(1, 0, 0)),
      box('dinf', box('dref', u32(0, 1), box('url ', u32(1)))),
      sampleTable(frames, lengths, format, dataOffset),
    ),
  );
  return box(
    'moov',
    box('mvhd', u32(0, 0, 0, TICKS_PER_SECOND, duration, 0x10000, 0x1000000, 0, 0), IDENTITY_MATRIX, zeros(24), u32(2)),
    box('trak', box('tkhd', u32(3, 0, 0, 1, 0, duration), zeros(16), IDENTITY_MATRIX, size), media),
  );
}

/** The first frame must be a key frame. The index comes before the frames, so a player can start at once. */
export function mp4Of(frames: EncodedFrame[], format: VideoFormat): Blob {
  const brands = box('ftyp', ascii('isom'), u32(512), ascii('isomiso2mp41'));
  const dataHeader = [...u32(frames.reduce((sum, { bytes }) => sum + bytes.length, 8)), ...ascii('mdat')];
  const dataOffset = brands.length + movie(frames, format, 0).length + dataHeader.length;
  const head = new Uint8Array([...brands, ...movie(frames, format, dataOffset), ...dataHeader]);
  return new Blob([head, ...frames.map(({ bytes }) => bytes)], { type: 'video/mp4' });
}
