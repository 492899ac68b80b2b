// Slack's elements with options: radio buttons, checkboxes and select menus.

import { h } from "./dom.js";

export function drawChoice(element, block, { message, act }) {
  const { blocks } = message.wire;
  const state = message.state.values[block.block_id][element.action_id];
  const values = (state.selected_options ?? [state.selected_option]).map((option) => option?.value);
  const picked = element.options.filter(({ value }) => values.includes(value));
  // Numbered as the sandbox numbers them: in order, wherever in its block each one stands.
  const fields = blocks.flatMap((each) => each.elements ?? each.accessory ?? each.element).filter((each) => each?.options);
  const choose = (options) => act("choose", {
    message: message.id,
    field: fields.indexOf(element) + 1,
    labels: options.map(({ text }) => text.text),
  });
  const titled = block.text ? block : blocks[blocks.indexOf(block) - 1];
  const question = (titled?.text ?? titled?.elements?.[0].elements?.[0])?.text ?? null;
  const draw = { static_select: drawMenu, multi_static_select: drawMultiMenu }[element.type] ?? drawTicks;
  return draw(element, picked, question, choose);
}

function drawTicks({ type, options, action_id: name }, picked, question, choose) {
  const inputs = options.map((option) => h("input", {
    type: type === "checkboxes" ? "checkbox" : "radio", key: option.value, name, checked: picked.includes(option),
  }));
  const onchange = () => choose(options.filter((_, index) => inputs[index].checked));
  return h("fieldset", { onchange, ariaLabel: question }, options.map(({ text, description }, index) =>
    h("label", {}, inputs[index], h("span", {}, text.text, description && h("small", {}, description.text)))));
}

function drawMenu({ options, action_id: key, placeholder }, picked, question, choose, prompt = "Select an item") {
  const onchange = ({ target }) => choose([options[target.selectedIndex - 1]]);
  return h("select", { key, onchange, ariaLabel: question },
    h("option", { disabled: true, selected: !picked.length }, placeholder?.text ?? prompt),
    options.map((option) => h("option", { selected: picked.includes(option) }, option.text.text)));
}

/** A menu that adds to a row of chips. Unlike an open list, that survives the card's redraws. */
function drawMultiMenu(element, picked, question, choose) {
  const chosen = new Set(picked); // Kept here too, since a second pick can come before the redraw.
  const change = (how, option) => {
    chosen[how](option);
    choose([...chosen]);
  };
  const left = { ...element, options: element.options.filter((option) => !chosen.has(option)) };
  const menu = drawMenu(left, [], question, ([option]) => change("add", option), "Select options");
  menu.disabled = picked.length >= element.max_selected_items;
  return h("div.chips", {}, menu, picked.map((option) =>
    h("button", { ariaLabel: `Remove ${option.text.text}`, onclick: () => change("delete", option) }, option.text.text)));
}
