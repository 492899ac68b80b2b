// The Telegram group: text, entities and inline keyboards as its own client would draw them.

import { $, avatar, clock, h, payload, write } from "./dom.js";
import { link, redraw } from "./feed.js";
import { drawFiles } from "./files.js";

const TOAST_MS = 5000;
const BLOCKS = ["blockquote", "expandable_blockquote", "pre"]; // Outermost first.
const toast = $("#telegram .toast");
let seen; // Everyone's toasts at the last draw. Those from before the page loaded are past.
let fading;

export function drawTelegram({ telegram, person, take }, act) {
  redraw($("#telegram .feed"), telegram.messages, (message) => drawMessage(message, act));
  write($("#replying"), replyLabel(telegram));
  const viewer = `${take} ${person}`;
  if (toast.dataset.viewer !== viewer) write(toast, "");
  toast.dataset.viewer = viewer;
  const known = !seen ? Infinity : seen.take === take ? seen.toasts[person].length : 0;
  seen = { take, toasts: telegram.toasts };
  if (telegram.toasts[person].length > known) {
    toast.textContent = telegram.toasts[person].at(-1);
    clearTimeout(fading);
    fading = setTimeout(() => write(toast, ""), TOAST_MS);
  }
}

/** The message that a typed reply answers: this person's open prompt, or else the newest card. */
export const telegramTarget = ({ messages, prompt }) => messages.findLast((message) =>
  prompt ? message.id === prompt : message.from_bot && !message.files.length && !message.reply_to);

/** A prompt's first line only calls its person. */
function replyLabel(telegram) {
  const line = telegram.prompt && telegramTarget(telegram)?.text.split("\n")[1];
  return line ? `As a reply to “${line}”` : "As a reply to the card";
}

function drawMessage(message, act) {
  const { from, date, reply_markup: markup, reply_to_message: parent } = message.wire;
  const entities = message.wire.entities ?? message.wire.caption_entities ?? [];
  const drawButton = ({ text, callback_data: data, url }) => h("button", url ? { onclick: () => link(url).click() } : {
    key: data.replace(".e.", ".i."), // A toggle is one control, whichever way it goes.
    onclick: () => act("tap", { platform: "telegram", message: message.id, data }),
  }, text);
  return h("article", {},
    avatar(from.first_name.toLowerCase()),
    h("div.content", {},
      h("div.bubble", {},
        h("b.sender", {}, from.first_name),
        parent && h("blockquote", {}, h("b", {}, parent.from.first_name), h("span", {}, summary(parent))),
        drawFiles("telegram", message),
        h("p", { dir: "auto" }, drawText(message.text, entities), h("time", {}, clock(date)))),
      markup?.inline_keyboard.map((row) => h("div.keys", {}, row.map(drawButton))),
      payload(message)));
}

const summary = ({ text, caption, document }) => text ?? caption ?? document?.file_name ?? "Photo";

/** The text from `from` to `to`. Entities count UTF-16 units, as JavaScript's strings do. */
function drawText(text, entities, from = 0, to = text.length) {
  const inside = entities.filter(({ offset, length }) => from <= offset && offset + length <= to);
  const block = BLOCKS.map((kind) => inside.find(({ type }) => type === kind)).find(Boolean);
  if (!block) return drawSpans(text, entities, from, to);
  const rest = entities.filter((entity) => entity !== block);
  const end = block.offset + block.length;
  return [
    drawText(text, rest, from, block.offset),
    drawBlock(block, drawText(text, rest, block.offset, end)),
    drawText(text, rest, end, to),
  ];
}

function drawBlock({ type, language }, content) {
  if (type === "pre") return h("span.pre", {}, language && h("b.language", {}, language), content);
  const onclick = ({ target }) => (target.ariaExpanded = target.ariaExpanded !== "true");
  const unfold = type !== "blockquote" && h("button", { ariaLabel: "Whole quote", ariaExpanded: false, onclick });
  return h("span.quote", {}, h("span", {}, content), unfold);
}

function drawSpans(text, entities, from, to) {
  const edges = entities.flatMap(({ offset, length }) => [offset, offset + length]);
  const cuts = [...new Set([from, ...edges.filter((edge) => from < edge && edge < to), to])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const over = entities.filter(({ offset, length }) => offset <= start && end <= offset + length);
    const span = h(["span", ...over.map(({ type }) => type)].join("."), {}, text.slice(start, end));
    const to = over.find(({ type }) => type === "text_link" || type === "url");
    return to ? link(to.url ?? text.slice(to.offset, to.offset + to.length), span) : span;
  });
}
