// The Slack channel: Block Kit as Slack's own client would draw it.

import { $, avatar, capital, clock, focusKey, h, payload, redraw } from "./dom.js";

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
  messages.findLast((message) => message.from_bot && !message.reply_to && !message.private);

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
      blocks ?? h("p", { dir: "auto" }, message.text),
      payload(message)));
}

function drawBlock(block, scope) {
  switch (block.type) {
    case "header":
      return h("h4", {}, block.text.text);
    case "section":
      return [block.text ?? [], block.fields ?? []].flat().map((text) => h("p", {}, drawText(text, scope)));
    case "context":
      return h("p.context", {}, block.elements.map((text) => h("span", {}, drawText(text, scope))));
    case "divider":
      return h("hr", {});
    case "rich_text":
      return block.elements.map(({ type, elements }) =>
        h(type === "rich_text_preformatted" ? "pre" : "p", {}, elements.map(drawSpan)));
    case "actions":
      return h("div.actions", {}, block.elements.map((element) =>
        element.options ? drawOptions(element, block, scope) : drawButton(element, scope)));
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

function drawSpan({ text, style = {} }) {
  return h(["span", ...Object.keys(style)].join("."), {}, text);
}

function drawButton({ text, value, style }, { message, act }) {
  const onclick = () => {
    lastPressed = value;
    act("tap", { platform: "slack", message: message.id, data: value });
  };
  return h(`button.${style ?? ""}`, { key: value, onclick }, text.text);
}

function drawOptions(element, block, { message, act }) {
  const state = message.state.values[block.block_id][element.action_id];
  const picked = (state.selected_options ?? [state.selected_option]).map((option) => option?.value);
  const fields = message.wire.blocks.flatMap((each) => each.elements ?? []).filter((each) => each.options);
  const type = element.type === "checkboxes" ? "checkbox" : "radio";
  const inputs = element.options.map(({ value }) =>
    h("input", { type, key: value, name: element.action_id, checked: picked.includes(value) }));
  const onchange = () => act("choose", {
    message: message.id,
    field: fields.indexOf(element) + 1,
    labels: element.options.filter((_, index) => inputs[index].checked).map(({ text }) => text.text),
  });
  const above = message.wire.blocks[message.wire.blocks.indexOf(block) - 1];
  const question = (above?.text ?? above?.elements?.[0].elements?.[0])?.text ?? null;
  return h("fieldset", { onchange, ariaLabel: question }, element.options.map(({ text, description }, index) =>
    h("label", {}, inputs[index], h("span", {}, text.text, description && h("small", {}, description.text)))));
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
  const { label, element } = view.blocks.find((block) => block.type === "input");
  const input = h("textarea", { required: true, rows: 3, maxLength: element.max_length });
  const close = () => act("dialog", {});
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) act("dialog", { text: input.value });
  };
  const onkeydown = (event) => {
    if (event.key === "Escape") close();
    const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (sends && event.target === input) onsubmit(event);
  };
  overlay.append(h("form", { role: "dialog", ariaLabel: view.title.text, onsubmit, onkeydown },
    h("h4", {}, view.title.text),
    h("label", {}, label.text, input),
    h("div.actions", {},
      h("button", { type: "button", onclick: close }, view.close.text),
      h("button.primary", {}, view.submit.text))));
  if (!playing && !$("#people").contains(document.activeElement)) input.focus();
}
