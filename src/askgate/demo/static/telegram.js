// The Telegram group: text, entities and inline keyboards as its own client would draw them.

import { $, avatar, clock, h, payload, redraw, write } from "./dom.js";

const TOAST_MS = 5000;
const toast = $("#telegram .toast");
const toasted = new Set();
let fading;

export function drawTelegram({ telegram, person, take }, act) {
  redraw($("#telegram .feed"), telegram.messages, (message) => drawMessage(message, act));
  const viewer = `${take} ${person}`;
  const newest = `${viewer} ${telegram.toasts.length}`;
  if (toast.dataset.viewer !== viewer) write(toast, "");
  toast.dataset.viewer = viewer;
  if (telegram.toasts.length && !toasted.has(newest)) {
    toasted.add(newest);
    toast.textContent = telegram.toasts.at(-1);
    clearTimeout(fading);
    fading = setTimeout(() => write(toast, ""), TOAST_MS);
  }
}

/** The message that a typed reply answers: the newest card, or a prompt that asks for a reply. */
export const telegramTarget = ({ messages }) => messages.findLast((message) =>
  message.from_bot && (!message.reply_to || message.payload.reply_markup?.force_reply));

function drawMessage(message, act) {
  const { from, date, text, entities = [], reply_markup: markup, reply_to_message: parent } = message.wire;
  const drawButton = ({ text, callback_data: data }) => h("button", {
    key: data.replace(".e.", ".i."), // A toggle is one control, whichever way it goes.
    onclick: () => act("tap", { platform: "telegram", message: message.id, data }),
  }, text);
  return h("article", {},
    avatar(from.first_name.toLowerCase()),
    h("div.content", {},
      h("div.bubble", {},
        h("b.sender", {}, from.first_name),
        parent && h("blockquote", {}, h("b", {}, parent.from.first_name), h("span", {}, parent.text)),
        h("p", { dir: "auto" }, drawText(text, entities), h("time", {}, clock(date)))),
      markup?.inline_keyboard.map((row) => h("div.keys", {}, row.map(drawButton))),
      payload(message)));
}

/** Entities count UTF-16 units, as JavaScript's strings do. */
function drawText(text, entities) {
  const edges = entities.flatMap(({ offset, length }) => [offset, offset + length]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const over = entities.filter(({ offset, length }) => offset <= start && end <= offset + length);
    return h(["span", ...over.map(({ type }) => type)].join("."), {}, text.slice(start, end));
  });
}
