// Chooses among a device's voices. A browser tells nothing of their quality, so this goes by names.

/** @typedef {SpeechSynthesisVoice} Voice */

/** @param {string[]} lists Names with bars between. */
const anyOf = (...lists) => new RegExp(`^(${lists.join("|")})( \\(|$)`, "i");

// Apple translates its voices' names. Safari and Firefox give an identifier too, but Chrome does not.
const JOKES = anyOf(
  "Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester",
  "(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox",
  "(Buenas|Malas) noticias|Bufón|Burbujas|Campanas|Órgano|Superestrella|Susurro|Violonchelos",
  "(Bonnes|Mauvaises) nouvelles|Bouffon|Bulles|Cloches|Murmure|Orgue|Trinoïdes|Violoncelles",
  "(Gute|Schlechte) Neuigkeiten|Flüstern|Glocken|Monster|Orgel|Seifenblasen|Spaßvogel",
);
const ROBOTS = anyOf(
  "Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley",
  "Abuel[ao]|Grand-[mp]ère|O[mp]a",
);
// These beat a joke whose name is in a language that is not listed above.
const APPLES_USUAL = anyOf("Samantha|Daniel|Karen|Mónica|Paulina|Thomas|Amélie|Anna");
// In French, "premium" is the second best.
const BEST = /\.premium\b|\((Natural|Premium|de qualité)\)/;
const BETTER = /\.enhanced\.|\((enhanced|premium|mejorada|erweitert)\)/i;
const LESSER = /super-compact|-language$| Desktop /;
const ON_A_SERVER = /-network$| Online /;

const inEnglish = new Intl.DisplayNames("en", { type: "language" });
/** Linux can list ten thousand voices. @type {Map<string, Intl.Locale>} */
const locales = new Map();

/** Android writes `en_US` or `eng-US-f000`, which `Intl` refuses whole. @param {string} tag */
function read(tag) {
  const [, language = "und"] = tag.match(/^([a-z]{2,3})(?![a-z])/i) ?? [];
  const locale = locales.get(language) ?? new Intl.Locale(language).maximize();
  locales.set(language, locale);
  const region = tag.match(/[-_]([a-z]{2}|\d{3})(?![a-z\d])/i)?.[1].toUpperCase();
  return { language: language === "und" ? "" : locale.language, region, home: locale.region };
}

/** Firefox on Linux lists eSpeak's voices under the names of their languages. @param {Voice} voice */
const isESpeak = ({ name, voiceURI = "", lang }) =>
  /espeak/i.test(name) ||
  (voiceURI.includes(":speechd:") && name.startsWith(`${inEnglish.of(read(lang).language)}`));

/** 0 for a joke, 1 for a robot and 2 for a person. @param {Voice} voice */
function humanity(voice) {
  const { name, voiceURI = "" } = voice;
  const names = [name, voiceURI.replace(/.*\./, "")];
  if (isESpeak(voice)) return name.includes("+") ? 0 : 1; // As in "German+Demonic".
  if (names.some((each) => JOKES.test(each))) return 0;
  return names.some((each) => ROBOTS.test(each)) ? 1 : 2;
}

/** @param {Voice} voice */
function quality({ name, voiceURI }) {
  const said = `${name} ${voiceURI}`;
  return [BEST.test(said), BETTER.test(said), !LESSER.test(said)];
}

/** Any other voice would send the words to a server. @param {Voice} voice */
export const isLocal = ({ localService, name }) => localService && !ON_A_SERVER.test(name);

/** Chromium on Android, known by its tags, calls every voice local. @param {Voice} voice */
export const isInDoubt = ({ lang }) => lang.includes("_");

/**
 * The best local voice of that language, if there is one.
 * @param {Voice[]} voices @param {string} tag @param {readonly string[]} visitors The browser's languages.
 */
export function bestVoice(voices, tag, visitors) {
  const { language, region: named, home } = read(tag);
  if (!language) return undefined;
  const own = visitors.map(read).find((each) => each.language === language)?.region;

  /** Each counts for more than all that follow it. @param {Voice} voice */
  function merit(voice) {
    const { region = "" } = read(voice.lang);
    const ties = [voice.default, region === own, APPLES_USUAL.test(voice.name), region === home];
    const merits = [humanity(voice), region === named, ...quality(voice), ...ties];
    return Number(merits.map((each) => Number(each ?? 0)).join(""));
  }

  const speakers = voices.filter((each) => isLocal(each) && read(each.lang).language === language);
  const merits = speakers.map(merit);
  return speakers[merits.indexOf(Math.max(...merits))];
}
