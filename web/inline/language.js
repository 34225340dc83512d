// Keeps the page's own words and title in its `lang`. That is the browser's language until the game
// sets its own, which the next visit then begins in.

const CHOSEN = "lianliankan-page/language";

const page = document.documentElement;
const names = [...document.querySelectorAll("h1 > span")];
const known = names.map((name) => name.getAttribute("lang") || "");
const spoken = navigator.languages.flatMap((tag) => known.filter((it) => writing(it) === writing(tag)));
const usual = spoken[0] || "en";

page.lang = known.find((tag) => tag === chosen()) || usual;
showWords();
new MutationObserver(() => {
  showWords();
  remember();
}).observe(page, { attributeFilter: ["lang"] });

function showWords() {
  const language = known.includes(page.lang) ? page.lang : "en";
  for (const words of document.querySelectorAll("span[lang]")) {
    words.toggleAttribute("hidden", words.getAttribute("lang") !== language);
  }
  document.title = names[known.indexOf(language)].textContent || "";
}

function chosen() {
  try {
    return localStorage.getItem(CHOSEN);
  } catch {
    return null;
  }
}

function remember() {
  try {
    if (page.lang === usual) localStorage.removeItem(CHOSEN);
    else localStorage.setItem(CHOSEN, page.lang);
  } catch {
    // Storage is blocked or full, so the next visit begins in the browser's language.
  }
}

/** @param {string} tag */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    // Linux can give a tag such as `en-US@posix`.
    return tag;
  }
}
