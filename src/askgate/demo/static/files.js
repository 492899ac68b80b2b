// A message's files. Both chats draw the same parts, and their styles tell them apart.

import { h } from "./dom.js";

const [WIDEST, TALLEST] = [340, 280];

export function drawFiles(platform, message) {
  return message.files.map((file, index) => {
    const href = `file?${new URLSearchParams({ platform, message: message.id, number: index + 1 })}`;
    const link = { href, download: file.name, key: href, title: file.name };
    if (file.picture) return h("a.picture", link, drawPicture(file, href));
    const kind = /\.(\w{1,4})$/.exec(file.name)?.[1].toUpperCase();
    // Telegram's clients show nothing of a document until it is opened.
    const preview = platform === "slack" && file.preview;
    return h("div.file", {},
      h("a", link,
        h("i", { ariaHidden: "true" }, platform === "slack" && kind || "↓"),
        h("span", {}, h("b", {}, file.name), h("small", {}, size(file.size)))),
      preview && h(`div.preview.${file.more ? "more" : ""}`, {}, preview));
  });
}

/** The page's policy allows only data: pictures, and this one's type comes from its header. */
function drawPicture({ name, picture: { type, width, height } }, href) {
  const scale = Math.min(1, WIDEST / width, TALLEST / height);
  const image = h("img", { alt: name, width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const reader = Object.assign(new FileReader(), { onload: () => (image.src = reader.result) });
  fetch(href)
    .then((response) => response.blob())
    .then((blob) => reader.readAsDataURL(new Blob([blob], { type })), () => {});
  return image;
}

function size(bytes) {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
