// Everything on the page is built from nodes, so no text is ever read as HTML.

export const $ = (selector) => document.querySelector(selector);
export const capital = (name) => name[0].toUpperCase() + name.slice(1);

/** h("button.primary", {onclick}, "Yes"). `key` names a control across redraws. */
export function h(selector, { key, ...properties }, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes.filter(Boolean));
  if (key) node.dataset.key = key;
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Screen readers announce every write to a live region, so write only changes. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const avatar = (name) =>
  h(`span.avatar.${name}`, { ariaHidden: "true" }, name === "askgate" ? "?" : capital(name[0]));

export const clock = (seconds) =>
  new Date(seconds * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

export const payload = (message) =>
  message.from_bot && h("pre.payload", {}, JSON.stringify(message.payload, null, 1));

/** Redraw only the messages that changed, and leave the focus where it was. */
export function redraw(feed, messages, draw) {
  const focused = document.activeElement;
  const owner = feed.contains(focused) ? focused.closest("article") : null;
  const old = new Map([...feed.children].map((node) => [node.dataset.id, node]));
  const atEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 40;
  let changed = false;
  const nodes = messages.map((message) => {
    const drawn = JSON.stringify(message);
    if (old.get(message.id)?.drawn === drawn) return old.get(message.id);
    const node = Object.assign(draw(message), { drawn, tabIndex: -1 });
    node.dataset.id = message.id;
    // A tick changes the node by itself, so it no longer shows what was drawn.
    node.addEventListener("change", () => (node.drawn = null));
    changed = true;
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
  const grew = nodes.some((node) => !old.has(node.dataset.id));
  if ((grew || (changed && atEnd)) && !$("#payloads").checked) feed.scrollTop = feed.scrollHeight;
}

/** Focus the control with this key, or else its container. */
export function focusKey(container, key) {
  const control = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (control || container).focus({ preventScroll: true });
}
