// Slack's dialog. It holds the focus while it is open, and its text survives a reload.

import { $, focusKey, h, kept } from "./dom.js";
import { reveal } from "./feed.js";

const feed = $("#slack .feed");
const overlay = $("#slack .overlay");

function drawInput(element) {
  const common = {
    required: true,
    placeholder: element.placeholder?.text ?? "",
    value: element.initial_value ?? element.initial_date ?? "",
  };
  const { min_value: min = "", max_value: max = "", max_length: maxLength = 3000 } = element;
  switch (element.type) {
    case "number_input":
      return h("input", { type: "number", step: element.is_decimal_allowed ? "any" : 1, min, max, ...common });
    case "datepicker":
      return h("input", { type: "date", max: "9999-12-31", ...common });
    default:
      return h("textarea", { rows: 3, maxLength, ...common });
  }
}

export function drawDialog(view, person, playing, act, opener) {
  const shown = view ? `${person} ${view.id}` : "";
  if ((overlay.dataset.shown ?? "") === shown) return;
  const hadFocus = $("#slack").contains(document.activeElement);
  overlay.dataset.shown = shown;
  overlay.hidden = !view;
  feed.inert = $("#slack .composer").inert = Boolean(view);
  overlay.replaceChildren();
  if (!view) {
    if (hadFocus) focusKey(feed, opener);
    return;
  }
  const { label, element, hint } = view.blocks.find((block) => block.type === "input");
  const input = drawInput(element);
  input.value = kept[shown] ?? input.value;
  input.oninput = () => (kept[shown] = input.value);
  const close = () => act("dialog", {});
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) act("dialog", { text: input.value });
  };
  input.onkeydown = (event) => {
    // The other inputs submit by themselves, after the browser has checked them.
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && input.matches("textarea")) onsubmit(event);
  };
  const form = h("form", { role: "dialog", ariaLabel: view.title.text, onsubmit },
    h("h4", {}, view.title.text),
    h("button.dismiss", { type: "button", ariaLabel: "Dismiss", onclick: close }, "×"),
    h("label", {}, label.text, input),
    hint && h("p.context", {}, hint.text),
    h("div.actions", {},
      h("button", { type: "button", onclick: close }, view.close?.text ?? "Cancel"),
      h("button.primary", {}, view.submit.text)));
  overlay.append(form);
  reveal(form);
  if (!playing && !$("#people").contains(document.activeElement)) input.focus();
}

// A pointer can still leave, to choose another person or the other chat. Escape works from there.
addEventListener("keydown", (event) => {
  if (overlay.hidden || event.isComposing) return;
  const buttons = [...overlay.querySelectorAll("button")];
  if (event.key === "Escape") buttons[0].click();
  const [from, to] = event.shiftKey ? [buttons[0], buttons.at(-1)] : [buttons.at(-1), buttons[0]];
  if (event.key === "Tab" && [from, overlay].includes(event.target)) {
    event.preventDefault();
    to.focus();
  }
});
