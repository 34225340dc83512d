// Shows the page's own words in the player's language. It imports nothing, so that it also runs
// where the other scripts cannot.

speakPlayersLanguage();

function speakPlayersLanguage() {
  const names = [...document.querySelectorAll("h1 > span")];
  const known = names.map((name) => name.getAttribute("lang") ?? "");
  const spoken = navigator.languages.flatMap((tag) => known.filter((it) => writing(it) === writing(tag)));
  const language = (document.documentElement.lang = spoken[0] ?? "en");
  for (const words of document.querySelectorAll("#cover span")) {
    words.toggleAttribute("hidden", words.getAttribute("lang") !== language);
  }
  document.title = names[known.indexOf(language)].textContent ?? "";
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
