// Has the service worker keep a copy of the site. Without one, as on plain HTTP, the game plays on
// but needs the network to load.

export function keepOfflineCopy() {
  register();
  // A first copy may have failed, and an app on the home screen may stay open for weeks.
  const refresh = async () => document.hidden || (await register())?.update().catch(() => {});
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
}

async function register() {
  try {
    return await navigator.serviceWorker.register("offline.js");
  } catch {
    return undefined;
  }
}
