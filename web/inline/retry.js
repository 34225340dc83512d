// Offers Try again when the download stalls. It is in the page, since any other script may be what
// has stalled.

/** Milliseconds with no byte. The download goes on behind the message. */
const PATIENCE = 15000;
/** Milliseconds that Try again waits for fresh scripts. */
const REFRESH = 3000;

let timer = 0;

expectMore();
addEventListener("downloading", expectMore);
addEventListener("downloaded", () => {
  removeEventListener("downloading", expectMore);
  stopWaiting();
});
/** @type {HTMLElement} */ (document.querySelector("#retry")).onclick = retry;

function expectMore() {
  stopWaiting();
  timer = window.setTimeout(() => document.body.toggleAttribute("data-stalled", true), PATIENCE);
}

function stopWaiting() {
  clearTimeout(timer);
  document.body.toggleAttribute("data-stalled", false);
}

/** A reload keeps the browser's copy of a script, even if that is a hotel's login page. */
async function retry() {
  const scripts = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "modulepreload");
  const fresh = scripts.map(({ href }) => fetch(href, { cache: "reload" }).then((it) => it.blob()).catch(() => {}));
  await Promise.race([Promise.all(fresh), new Promise((late) => setTimeout(late, REFRESH))]);
  location.reload();
}
