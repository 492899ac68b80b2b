// The Slack channel: Block Kit as Slack's own client would draw it.

import { $, avatar, capital, clock, focusKey, h, payload, redraw } from "./dom.js";
import { drawFiles } from "./files.js";
import { drawChoice } from "./slack-choices.js";

const feed = $("#slack .feed");
const overlay = $("#slack .overlay");
let lastPressed = null;

export function drawSlack({ slack, person, playing }, act) {
  const root = (message) => message.reply_to ?? message.id;
  const threaded = slack.messages.toSorted((a, b) => root(a).localeCompare(root(b)));
  redraw(feed, threaded, (message) => drawMessage(message, slack.names, act));
  drawDialog(slack.dialog, person, playing, act);
}

/** The message that a typed reply goes under. */
export const slackTarget = ({ messages }) =>
  messages.findLast((message) => message.from_bot && !message.reply_to && !message.private && !message.files.length);

function drawMessage(message, names, act) {
  const name = names[message.wire.user];
  const blocks = message.wire.blocks?.map((block) => drawBlock(block, { message, names, act }));
  return h(`article.${message.reply_to ? "threaded" : ""}.${message.private ? "private" : ""}`, {},
    avatar(name),
    h("div.content", {},
      h("p.byline", {},
        h("b", {}, message.from_bot ? name : capital(name)),
        message.from_bot && h("span.app", {}, "APP"),
        h("span", {}, message.private ? "Only visible to you" : clock(message.id))),
      blocks ?? (message.text && h("p", { dir: "auto" }, message.text)),
      drawFiles("slack", message),
      payload(message)));
}

function drawBlock(block, scope) {
  switch (block.type) {
    case "header":
      return h("h4", {}, block.text.text);
    case "section":
      return [
        [block.text ?? [], block.fields ?? []].flat().map((text) => h("p", {}, drawText(text, scope))),
        block.accessory && h("div.actions", {}, drawControl(block.accessory, block, scope)),
      ];
    case "context":
      return h("p.context", {}, block.elements.map((text) => h("span", {}, drawText(text, scope))));
    case "divider":
      return h("hr", {});
    case "rich_text":
      return block.elements.map(drawRich);
    case "actions":
      return h("div.actions", {}, block.elements.map((element) => drawControl(element, block, scope)));
    default:
      return h("p.context", {}, `This page cannot draw a ${block.type} block.`);
  }
}

function drawText({ type, text }, { names }) {
  if (type === "plain_text") return text;
  return text.split(/<([^<>]+)>/).map((piece, index) => index % 2
    ? h("span.mention", {}, piece[0] === "@" ? `@${capital(names[piece.slice(1)])}` : piece.split("|").pop())
    : piece.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"));
}

function drawRich({ type, elements, style, indent = 0, offset = 0, border }) {
  if (type !== "rich_text_list") {
    const tag = { rich_text_preformatted: "pre", rich_text_quote: "p.quoted" }[type] ?? "p";
    return h(tag, {}, elements.map(drawSpan));
  }
  const list = h(`${style === "ordered" ? "ol" : "ul"}.${border ? "quoted" : ""}`, { start: offset + 1 },
    elements.map((item) => h("li", {}, drawRich(item))));
  list.style.setProperty("--indent", indent);
  return list;
}

function drawSpan({ text, url, style = {} }) {
  return h(["span", url && "url", ...Object.keys(style).filter((name) => style[name])].join("."), {}, text ?? url);
}

function drawControl(element, block, scope) {
  if (element.options) return drawChoice(element, block, scope);
  if (element.type === "button") return drawButton(element, scope);
  return h("p.context", {}, `This page cannot draw a ${element.type} in a message.`);
}

function drawButton({ text, value, style }, { message, act }) {
  const onclick = () => {
    lastPressed = value;
    act("tap", { platform: "slack", message: message.id, data: value });
  };
  return h(`button.${style ?? ""}`, { key: value, onclick }, text.text);
}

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

function drawDialog(view, person, playing, act) {
  const shown = view ? `${person} ${view.id}` : "";
  if ((overlay.dataset.shown ?? "") === shown) return;
  const hadFocus = $("#slack").contains(document.activeElement);
  overlay.dataset.shown = shown;
  overlay.hidden = !view;
  feed.inert = $("#slack .composer").inert = Boolean(view);
  overlay.replaceChildren();
  if (!view) {
    if (hadFocus) focusKey(feed, lastPressed);
    return;
  }
  const { label, element, hint } = view.blocks.find((block) => block.type === "input");
  const input = drawInput(element);
  const close = () => act("dialog", {});
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) act("dialog", { text: input.value });
  };
  const onkeydown = (event) => {
    if (event.key === "Escape") close();
    const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    // The other inputs submit by themselves, after the browser has checked them.
    if (sends && event.target.matches("textarea")) onsubmit(event);
  };
  overlay.append(h("form", { role: "dialog", ariaLabel: view.title.text, onsubmit, onkeydown },
    h("h4", {}, view.title.text),
    h("label", {}, label.text, input),
    hint && h("p.context", {}, hint.text),
    h("div.actions", {},
      h("button", { type: "button", onclick: close }, view.close?.text ?? "Cancel"),
      h("button.primary", {}, view.submit.text))));
  if (!playing && !$("#people").contains(document.activeElement)) input.focus();
}
