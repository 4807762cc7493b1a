// Carries out a reply: shows its screen, then does each of its effects.

/** @import { Download, Effect, Reply } from "../door.d.ts" */
import { tellHost } from "../features/embed/host.js";
import { askBot, showWorkshop } from "../features/workshop/frame.js";
import { announce, clearAnnouncements } from "../output/announce.js";
import { mayBeHeard } from "../output/audible.js";
import { download } from "../output/download.js";
import { playSound } from "../output/sound.js";
import { speak } from "../output/speech.js";
import { show } from "../page/show.js";
import { describeIcon } from "../start/home-screen.js";
import { celebrate } from "../table/flourishes.js";
import { changeAddress } from "./address.js";
import { persist } from "./persist.js";
import { keepPhotos, readPhotos } from "./photos.js";
import { send } from "./send.js";

let timer = 0;

export const cancelTimer = () => clearTimeout(timer);

/** @param {Reply} reply */
export function carryOut({ screen, effects }) {
  cancelTimer();
  const flying = effects.find((effect) => effect.type === "fly");
  show(screen, flying);
  for (const effect of effects) perform(effect);
  const said = effects.filter((effect) => effect.type === "speak");
  if (said.length && mayBeHeard()) speak(said);
}

/** @param {Download} file */
async function save({ name, text, photos }) {
  const whole = photos.length
    ? JSON.stringify({ ...JSON.parse(text), photos: await readPhotos(photos) })
    : text;
  download(name, [whole], "application/json");
}

/** @param {Effect} effect */
function perform(effect) {
  switch (effect.type) {
    case "commit": // The connection has dealt with these two already.
    case "unsaved":
    case "speak": // Its parts are said together.
    case "fly": // It spans the change of screen.
      return;
    case "timer":
      timer = window.setTimeout(() => send({ type: "timer" }), effect.delay);
      return;
    case "celebrate":
      return celebrate(effect.place, effect.delay);
    case "sound":
      if (mayBeHeard()) playSound(effect.name);
      return;
    case "announce":
      return announce(effect.text);
    case "clear_announcements":
      return clearAnnouncements();
    case "download":
      return save(effect);
    case "keep_photos":
      return keepPhotos(effect.photos);
    case "address":
      changeAddress(effect);
      return describeIcon(effect.icon);
    case "tell_host":
      return tellHost(effect.message);
    case "show_workshop":
      return showWorkshop(effect);
    case "ask_bot":
      return askBot(effect);
    case "persist":
      return persist();
    default:
      return /** @satisfies {never} */ (effect);
  }
}
