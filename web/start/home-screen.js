// Tells the browser what an icon on the home screen should be called, and which game it opens.

import { isHosted } from "../door/address.js";
import { isWebKit } from "../page/browser.js";
import { find } from "../page/dom.js";
import { labels } from "../page/labels.js";
import { inUse } from "../page/locale.js";
import { build } from "./build.js";

let opens = "";

/** @param {string} address */
const whole = (address) => new URL(address, location.href).href;

/** @param {"link" | "meta"} kind @param {string} name @param {string} value */
function setInHead(kind, name, value) {
  const [key, holder] = kind === "link" ? ["rel", "href"] : ["name", "content"];
  const element = find(`${kind}[${key}="${name}"]`) ?? document.createElement(kind);
  if (element.getAttribute(holder) === value) return;
  document.head.append(Object.assign(element, { [key]: name, [holder]: value }));
}

/** With no `id`, icons of different addresses are different apps. A fragment does not count. */
function manifest() {
  const described = {
    ...build.manifest,
    name: labels.title,
    description: labels.description,
    lang: inUse(),
    start_url: whole(opens),
    icons: build.manifest.icons.map((icon) => ({ ...icon, src: whole(icon.src) })),
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(described))}`;
}

/** Call when the language changes, or with the address of another game. */
export function describeIcon(address = opens) {
  opens = address;
  setInHead("meta", "application-name", labels.title);
  setInHead("meta", "apple-mobile-web-app-title", labels.title);
  if (!isHosted || !opens) return;
  setInHead("link", "apple-touch-icon", build.manifest.icons[0].src);
  // WebKit reads a page's manifest once, and so would keep to the visit's first game. With none,
  // it takes the address of the moment.
  if (isWebKit) setInHead("meta", "apple-mobile-web-app-capable", "yes");
  else setInHead("link", "manifest", manifest());
}
