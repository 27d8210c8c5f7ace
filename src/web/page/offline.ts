// The service worker, which keeps one version of the site for use offline.
//
// A version's parts lie in a folder that is named after their digest, so two versions never mix. The page
// and the course are asked of the host first, so a new one is seen at the next visit.

declare const self: ServiceWorkerGlobalScope;
/** `build.ts` fills these in. */
declare const VERSION: string;
declare const PARTS: string[];

const PREFIX = `grade ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = self.registration.scope;
const COURSE = `${PAGE}course.zip`;
/** A line that is up and carries nothing is taken for none after this long. */
const PATIENCE_MS = 4000;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "no-cache" }), ...PARTS]);
  await course();
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** That there is no course is kept too. */
async function course(): Promise<Response> {
  const response = await fetch(COURSE, { cache: "no-cache" });
  if (response.status < 500) await (await caches.open(CACHE)).put(COURSE, response.clone());
  return response;
}

const kept = (address: string): Promise<Response | undefined> => caches.match(address, { cacheName: CACHE });

async function orKept(fresh: Promise<Response>, address: string): Promise<Response> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  return response && response.status < 500 ? response : ((await kept(address)) ?? fresh);
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/index\.html$/, "");
  if (address === PAGE) return orKept(fetch(PAGE, { cache: "no-cache" }), PAGE);
  if (address === COURSE) return orKept(course(), COURSE);
  return (await kept(address)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
