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

/** Focus the control with this key, or else its container. */
export function focusKey(container, key) {
  const control = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (control || container).focus({ preventScroll: true });
}

/** What this tab keeps over a reload. With storage blocked, it lasts as long as the page. */
export const kept = (() => {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
})();
