// Every page works without this. It shows local times, and keeps the parts marked `data-live` current.
const EVERY = 3000;
const SETTLE = 800;
const local = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const drawn = new Map();
let seen = "";

function localise(root) {
  for (const time of root.querySelectorAll("time")) {
    const text = local.format(new Date(time.dateTime));
    if (time.hasAttribute("title")) time.title = text;
    else time.textContent = text;
  }
}

const versionOf = (part) => part.dataset.version ?? part.innerHTML;

function swap(old, fresh) {
  if (drawn.get(old.id) === versionOf(fresh)) return;
  drawn.set(old.id, versionOf(fresh));
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const words = old.querySelector("textarea")?.value;
  localise(fresh);
  old.replaceChildren(...fresh.childNodes);
  if (words && old.querySelector("textarea")) old.querySelector("textarea").value = words;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  // A button that has just moved under the pointer must not take a click meant for another.
  const buttons = old.querySelectorAll("button:not(:focus)");
  buttons.forEach((button) => (button.disabled = true));
  setTimeout(() => buttons.forEach((button) => (button.disabled = false)), SETTLE);
}

async function refresh() {
  const response = await fetch(location.href, { headers: { "x-seen": seen }, redirect: "manual" });
  if (response.type === "opaqueredirect" || [403, 404].includes(response.status)) {
    return location.replace(location.pathname + location.search);
  }
  if (response.status === 304) return;
  if (!response.ok) throw new Error(response.statusText);
  seen = response.headers.get("x-seen");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = page.title;
  for (const old of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(old.id);
    if (fresh) swap(old, fresh);
  }
}

async function keepCurrent() {
  if (!document.hidden) {
    document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  }
  setTimeout(keepCurrent, EVERY);
}

for (const part of document.querySelectorAll("[data-live]")) drawn.set(part.id, versionOf(part));
localise(document);
if (drawn.size) setTimeout(keepCurrent, EVERY);
