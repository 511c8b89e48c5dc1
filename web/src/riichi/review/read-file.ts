// From a file to a log's text, as the command reads one.

/** The library's own limit, before and after unpacking. */
const MOST_BYTES = 8 * 2 ** 20;

export type FileFault = "tooLarge" | "unreadable" | "empty" | "several";

/** Gzip that is cut off gives what it has, and unpacking stops at the limit. */
async function unpacked(file: Blob) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const part = await reader.read().then(
      ({ value }) => value,
      (error) => (size ? undefined : Promise.reject(error)),
    );
    if (!part) break;
    parts.push(part);
    size += part.length;
  }
  return new Blob(parts);
}

async function firstTwoBytes(file: Blob) {
  return new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
}

const GZIP = "31,139";
const ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export async function readLog(files: File[]): Promise<{ log: string } | { fault: FileFault }> {
  const [given, another] = files;
  if (!given || another) return { fault: "several" };
  try {
    const isPacked = given.size <= MOST_BYTES && (await firstTwoBytes(given)) === GZIP;
    const file = isPacked ? await unpacked(given) : given;
    if (file.size > MOST_BYTES) return { fault: "tooLarge" };
    const decoder = new TextDecoder(ENCODINGS[await firstTwoBytes(file)]);
    const log = decoder.decode(await file.arrayBuffer());
    return log ? { log } : { fault: "empty" };
  } catch {
    return { fault: "unreadable" };
  }
}
