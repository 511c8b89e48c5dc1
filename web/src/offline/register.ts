// Starts the service worker, and moves to a new version when one has been fetched whole.

import { useWatched, Watched } from "../watched.ts";

/** Fetching the rest of the page waits this long, so as not to slow the first answers. */
const DELAY_MS = 1000;

const offline = new Watched<{ isReady?: boolean; upgrade?: () => void }>({});
export const useOffline = () => useWatched(offline);

export async function goOffline() {
  // There are no service workers over plain HTTP, inside some apps, or with storage blocked.
  const workers = navigator.serviceWorker;
  const earlier = await workers?.getRegistration().catch(() => null);
  if (!workers || earlier === null) return;

  let isReady = workers.controller !== null;
  offline.set({ isReady });
  workers.addEventListener("controllerchange", () => {
    // The old version's files are gone, so every open tab moves on. Their positions are saved.
    if (isReady) location.reload();
    isReady = true;
    offline.set({ isReady });
  });
  // Nothing is in progress yet, so this is the time to take a version that came during the last visit.
  if (earlier?.waiting) return earlier.waiting.postMessage("take over");

  await new Promise((done) => setTimeout(done, DELAY_MS));
  await workers.register("service-worker.js").catch(() => {});
  const registration = await workers.ready;
  function offer() {
    const { installing, waiting } = registration;
    installing?.addEventListener("statechange", offer, { once: true });
    const upgrade = waiting ? () => waiting.postMessage("take over") : undefined;
    offline.set({ isReady, upgrade });
  }
  offer();
  registration.addEventListener("updatefound", offer);
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}
