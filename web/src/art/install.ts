// Hands the drawings to CSS as bitmaps. A card or tile is then one element, and paints several
// times faster than from SVG, which keeps a table with a hundred tiles within a frame.

async function bitmapUrl(drawing: string, width: number, height: number) {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${drawing}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();

  const scale = Math.max(2, Math.ceil(devicePixelRatio));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Privacy settings can make a canvas read back as noise. The top row of each drawing is empty.
  const top = context?.getImageData(0, 0, canvas.width, 1).data;
  return top?.every((byte) => byte === 0) ? canvas.toDataURL() : image.src;
}

/** Makes each drawing the background of what `selector` gives for its name. */
export async function installArt(
  drawings: Record<string, string>,
  [width, height]: [number, number],
  selector: (name: string) => string,
) {
  const rules = Object.entries(drawings).map(
    async ([name, drawing]) =>
      `${selector(name)} { background-image: url("${await bitmapUrl(drawing, width, height)}") }`,
  );
  const sheet = new CSSStyleSheet();
  sheet.replaceSync((await Promise.all(rules)).join("\n"));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
