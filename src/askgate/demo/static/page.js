// Keeps the page in step with the sandbox, and passes on what the visitor does.

import { $, avatar, capital, h, kept, write } from "./dom.js";
import { reveal } from "./feed.js";
import { drawSlack, slackTarget } from "./slack.js";
import { drawTelegram, telegramTarget } from "./telegram.js";

const POLL_MS = 250;
const GONE = "The demo has stopped. Run “askgate demo” to start it again.";
const UNSENT = "That was not sent: the demo did not answer. Try again.";
const TARGETS = { slack: slackTarget, telegram: telegramTarget };
let state = null;
let person = kept.person ?? "ana";
let problem = "";
let sending = Promise.resolve();
let unsent = 0;
let latest = 0;

/** Actions go one at a time, so the bots hear them in order. Resolves to whether this one went. */
function send(action, body) {
  unsent += 1;
  latest += 1;
  return (sending = sending.then(async () => {
    problem = await fetch(action, { method: "POST", body: JSON.stringify(body) })
      .then(async (response) => (response.ok ? "" : (await response.text()) || UNSENT))
      .catch(() => UNSENT);
    unsent -= 1;
    refresh();
    return !problem;
  }));
}

function act(action, body) {
  activate(body.platform ?? "slack");
  return send(action, { person, ...body });
}

const start = (step, play = false) => send("start", { step, play });

function activate(platform) {
  for (const pane of document.querySelectorAll(".pane")) pane.classList.toggle("active", pane.id === platform);
}

function drawStatus(text, isError) {
  write($("#status"), text);
  $("#status").classList.toggle("error", isError);
}

/** A state from before the visitor's last action would undo it on screen, so it is dropped. */
async function refresh() {
  if (unsent) return;
  const mine = ++latest;
  const fresh = await fetch(`state?person=${person}`).then((response) => response.json()).catch(() => null);
  if (mine !== latest) return;
  if (!fresh) return drawStatus(GONE, true);
  if (!state) drawOnce(fresh);
  const before = state;
  state = fresh;
  if (state.take !== before?.take) {
    activate("slack");
    scrollTo(0, 0);
  }
  if (state.platform) activate(state.platform);
  draw();
  // Show the card that the next scripted move is on, before it is made.
  if (state.platform && state.platform !== before?.platform) {
    const card = TARGETS[state.platform](state[state.platform]);
    if (card) reveal($(`#${state.platform} [data-id="${card.id}"]`), "end");
  }
}

function drawOnce({ steps, people }) {
  $("#steps").append(...steps.map((name, index) =>
    h("button", { onclick: () => start(index + 1) }, h("i", {}, `${index + 1}`), h("span", {}, name))));
  $("#people").append(...people.map((name) => {
    // Not `onchange`: the play may already have chosen the one whom the visitor wants.
    const onclick = () => {
      person = kept.person = name;
      send("stop", {});
    };
    return h("label", {},
      h("input", { type: "radio", name: "person", value: name, onclick }), avatar(name), capital(name));
  }));
}

function draw() {
  const { step, steps, caller } = state;
  const last = step.number === steps.length;
  person = kept.person = state.person;
  $(`#people [value=${person}]`).checked = true;
  [...$("#steps").children].forEach((button, index) => {
    button.ariaCurrent = index + 1 === step.number ? "step" : null;
  });
  write($("#headline"), step.headline);
  write($("#hint"), step.hint);
  write($("#next"), last ? "First step" : "Next step");
  $("#next").classList.toggle("primary", !caller.waiting);
  const done = last ? "That is the tour. “askgate init” sets up your own chat." : "The caller has its result.";
  write($("#play"), state.playing ? "Stop playing" : "Play it for me");
  drawStatus(problem || state.narration || (caller.waiting ? "" : done), Boolean(problem));
  drawCode(step.code);
  const printed = caller.printed.join("\n");
  const grew = $("#printed").textContent !== printed;
  write($("#printed"), printed);
  $("#waiting").hidden = !caller.waiting;
  if (grew) $("#result").scrollTop = $("#result").scrollHeight;
  for (const input of document.querySelectorAll(".composer [name=text]")) {
    input.placeholder = `Write as ${capital(person)}`;
  }
  drawSlack(state, act);
  drawTelegram(state, act);
}

function drawCode(code) {
  if ($("#code").textContent === code) return;
  const pieces = code.split(/("[^"\n]*"|#.*)/).map((piece, index) =>
    index % 2 ? h(piece[0] === "#" ? "span.comment" : "span.string", {}, piece) : piece);
  $("#code").replaceChildren(...pieces);
}

for (const [platform, target] of Object.entries(TARGETS)) {
  $(`#${platform} .composer`).onsubmit = async (event) => {
    event.preventDefault();
    const { text: input, reply } = event.target.elements;
    const text = input.value;
    if (!state || !text.trim()) return;
    input.value = ""; // At once, so that a second Enter does not send it again.
    const went = await act("say", { platform, text, message: reply.checked ? target(state[platform])?.id : null });
    if (!went) input.value = `${text} ${input.value}`.trim();
  };
}
$("#again").onclick = () => start(state.step.number);
$("#play").onclick = () => (state.playing ? send("stop", {}) : start(state.step.number, true));
$("#next").onclick = () => start((state.step.number % state.steps.length) + 1);

for (;;) {
  if (!document.hidden || !state) await refresh();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
