// Fails if the built page is too large to download.

import { downloadBytes, MOST_BYTES } from "./download.js";

const bytes = downloadBytes();
console.log(`The page is ${bytes} bytes compressed; the limit is ${MOST_BYTES}.`);
process.exitCode = bytes < MOST_BYTES ? 0 : 1;
