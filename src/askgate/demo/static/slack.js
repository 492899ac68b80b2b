// The Slack channel: Block Kit as Slack's own client would draw it.

import { $, avatar, capital, clock, h, payload } from "./dom.js";
import { link, redraw } from "./feed.js";
import { drawFiles } from "./files.js";
import { drawChoice } from "./slack-choices.js";
import { drawDialog } from "./slack-dialog.js";

const feed = $("#slack .feed");
const STYLES = { "*": "bold", _: "italic", "~": "strike", "`": "code" };
let lastPressed = null;

export function drawSlack({ slack, person, playing }, act) {
  const root = (message) => message.reply_to ?? message.id;
  const threaded = slack.messages.toSorted((a, b) => root(a).localeCompare(root(b)));
  redraw(feed, threaded, (message) => drawMessage(message, slack.names, act));
  drawDialog(slack.dialog, person, playing, act, lastPressed);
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
      blocks ?? (message.text && h("p", { dir: "auto" },
        message.from_bot && message.payload.mrkdwn !== false ? drawText(message.wire, { names }) : message.text)),
      drawFiles("slack", message),
      payload(message)));
}

function drawBlock(block, scope) {
  switch (block.type) {
    case "header":
      return h("h4", {}, block.text.text);
    case "section":
      return h(`div.section.${block.accessory?.type === "button" ? "beside" : ""}`, {},
        h("div", {}, [block.text ?? [], block.fields ?? []].flat().map((text) => h("p", {}, drawText(text, scope)))),
        block.accessory && h("div.actions", {}, drawControl(block.accessory, block, scope)));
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

const unescaped = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

function drawText({ type, text }, scope) {
  if (type === "plain_text") return text;
  const found = /<([^<>]+)>|(?<!\w)([*_~`])(?=\S)((?:<[^<>]+>|[^<\n])+?)(?<=\S)\2(?!\w)/.exec(text);
  if (!found) return unescaped(text);
  const [whole, angled, mark, inner] = found;
  return [
    unescaped(text.slice(0, found.index)),
    angled
      ? drawAngled(angled, scope)
      : h(`span.${STYLES[mark]}`, {}, mark === "`" ? unescaped(inner) : drawText({ text: inner }, scope)),
    drawText({ text: text.slice(found.index + whole.length) }, scope),
  ];
}

function drawAngled(angled, { names }) {
  const [target, label = target] = unescaped(angled).split(/\|(.*)/s);
  if (target.startsWith("!date")) return label;
  return link(target, target[0] === "@" ? `@${capital(names[target.slice(1)] ?? label)}` : label);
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
  const span = h(["span", ...Object.keys(style).filter((name) => style[name])].join("."), {}, text ?? url);
  return url ? link(url, span) : span;
}

function drawControl(element, block, scope) {
  if (element.options) return drawChoice(element, block, scope);
  if (element.type === "button") return drawButton(element, scope);
  return h("p.context", {}, `This page cannot draw a ${element.type} in a message.`);
}

function drawButton({ text, action_id: id, value = id, style, url }, { message, act }) {
  const onclick = () => {
    lastPressed = value;
    if (url) link(url).click(); // Slack opens it, and tells the app too.
    act("tap", { platform: "slack", message: message.id, data: value });
  };
  return h(`button.${style ?? ""}`, { key: value, onclick }, text.text);
}
