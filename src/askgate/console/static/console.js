// Every page works without this. It shows local times, and keeps the parts marked `data-live` current.
const EVERY = 3000;
const SETTLE = 800;
const local = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const drawn = new Map();
const stood = new WeakMap();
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
}

// A button that has just moved must not take a click meant for another. The stylesheet does this for new ones.
function settle() {
  for (const button of document.querySelectorAll(".settles")) {
    const top = button.getBoundingClientRect().top + scrollY;
    if (Math.abs(top - (stood.get(button) ?? top)) > 1) button.animate({ pointerEvents: ["none", "none"] }, SETTLE);
    stood.set(button, top);
  }
}

// What they wrote outlives a sign-in that ended under them.
function keepWords() {
  const box = document.getElementById("words");
  if (!box) return;
  if (document.referrer.includes("/sign-in")) box.value ||= sessionStorage.getItem(location.pathname) ?? "";
  sessionStorage.removeItem(location.pathname);
  addEventListener("input", ({ target }) => target.id === "words" && sessionStorage.setItem(location.pathname, target.value));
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
  settle();
  for (const old of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(old.id);
    if (fresh) swap(old, fresh);
  }
  settle();
  // They may have signed in again in another tab.
  for (const token of document.getElementsByName("csrf")) token.value = page.querySelector("[name=csrf]").value;
}

async function keepCurrent() {
  if (!document.hidden) {
    document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  }
  setTimeout(keepCurrent, EVERY);
}

for (const part of document.querySelectorAll("[data-live]")) drawn.set(part.id, versionOf(part));
localise(document);
keepWords();
if (drawn.size) setTimeout(keepCurrent, EVERY);
