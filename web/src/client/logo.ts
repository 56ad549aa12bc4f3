/** The most that the server takes. */
const LONGEST_DATA_URL = 400_000;
/** About 300 dots an inch where a logo is printed widest. */
const LONGEST_SIDE_PX = 640;

async function decoded(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error('That file is not a picture that this browser can read.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Scales a picture down until the server will take it, as a PNG in a data URL. */
export async function scaledLogo(file: Blob): Promise<string> {
  const image = await decoded(file);
  const canvas = document.createElement('canvas');
  for (let scale = Math.min(1, LONGEST_SIDE_PX / Math.max(image.width, image.height)); ; scale *= 0.8) {
    canvas.width = Math.max(1, Math.round(scale * image.width));
    canvas.height = Math.max(1, Math.round(scale * image.height));
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot scale pictures.');
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const url = canvas.toDataURL('image/png');
    if (url.length <= LONGEST_DATA_URL) return url;
  }
}
