// A chat's list of messages: redrawn in place, with what is new brought into view.

import { $, focusKey, h } from "./dom.js";

const FRESH_MS = 1500; // For this long a new message keeps the view, whatever else changes.

/** Redraw only the messages that changed, and leave the focus where it was. */
export function redraw(feed, messages, draw) {
  const focused = document.activeElement;
  const owner = feed.contains(focused) ? focused.closest("article") : null;
  const old = new Map([...feed.children].map((node) => [node.dataset.id, node]));
  const nodes = messages.map((message) => {
    const [drawn, before] = [JSON.stringify(message), old.get(message.id)];
    if (before?.drawn === drawn) return before;
    const node = Object.assign(draw(message), { drawn, message, born: before?.born ?? Date.now(), tabIndex: -1 });
    node.dataset.id = message.id;
    // A tick changes the node by itself, so it no longer shows what was drawn.
    node.addEventListener("change", () => (node.drawn = null));
    return node;
  });
  for (const node of old.values()) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (feed.children[index] !== node) feed.insertBefore(node, feed.children[index] ?? null);
  });
  if (owner && !focused.isConnected) {
    const message = nodes.find((node) => node.dataset.id === owner.dataset.id) ?? feed;
    focusKey(message, focused.dataset.key);
  }
  const changed = nodes.filter(({ message }) => message.text !== old.get(message.id)?.message.text);
  if (changed.length && !$("#payloads").checked) follow(nodes, changed, owner?.dataset.id);
}

/** Where they do not all fit, the later one wins: an edit, then each new message in turn. */
function follow(nodes, changed, inUse) {
  const fresh = nodes.filter(({ born }) => Date.now() - born < FRESH_MS);
  const edited = changed.findLast((node) => !fresh.includes(node));
  // A card's news is at its end, but one that is being filled in must stay under the hand.
  if (edited) reveal(edited, edited.dataset.id === inUse && edited.querySelector("button") ? "any" : "end");
  const words = fresh.filter(({ message }) => !message.files.length); // Files must not push their card away.
  for (const node of (words.length ? words : fresh).toSorted((a, b) => a.born - b.born)) reveal(node);
}

/** Scroll as little as shows the node, or that `part` of it if it is too tall. */
export function reveal(node, part = "start") {
  const distance = (box, view) => {
    const [start, end] = [box.top - view.top, box.bottom - view.bottom];
    if (start < end && part !== "any") return part === "end" ? end : start;
    return Math.min(Math.max(0, Math.min(start, end)), Math.max(start, end));
  };
  const feed = node.closest(".feed");
  feed?.scrollBy(0, distance(node.getBoundingClientRect(), feed.getBoundingClientRect()));
  // Where the panes are stacked, the page itself follows only the chat that is in use.
  if (!node.closest(".pane.active")) return;
  const [box, frame] = [node, feed ?? node].map((each) => each.getBoundingClientRect());
  const result = $("#result");
  scrollBy(0, distance(
    { top: Math.max(box.top, frame.top), bottom: Math.min(box.bottom, frame.bottom) },
    {
      top: $("#bar").offsetHeight,
      bottom: innerHeight - (getComputedStyle(result).position === "fixed" ? result.offsetHeight : 0),
    }));
}

/** A link to a Slack message goes to it on this page. Only web addresses become links. */
export function link(url, ...content) {
  if (!/^https?:\/\//i.test(url)) return h("span.mention", {}, content);
  const onclick = (event) => {
    const id = /\/archives\/\w+\/p(\d+)(\d{6})/.exec(url)?.slice(1).join(".");
    const message = id && $(`#slack [data-id="${id}"]`);
    if (!message) return;
    event.preventDefault();
    message.focus();
  };
  return h("a.url", { href: url, target: "_blank", rel: "noreferrer", key: url, onclick }, content);
}
