// The standalone page: a replay that needs no Python, server or network.

import { render } from "preact";
import { App } from "../app.jsx";
import { preferredLanguage } from "../browser/language.js";
import { Client } from "../client/client.js";
import { Sprites } from "../parts/sprites.js";
import { recordedTransport } from "../transports/recorded.js";
import { unpack, viewsOf } from "./recording.js";

const HOST = {
  actions: [
    ...["turn-back", "turn-forward", "next-note", "present", "log"],
    ...["menu", "download", "mirror", "summary", "close"],
  ],
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const recording = await unpack(document.getElementById("recording")?.textContent ?? "");
const { assets, language } = recording;
const viewAt = viewsOf(recording);
const transport = recordedTransport(assets, viewAt(0, false), viewAt, language);
const client = new Client(transport, preferredLanguage(Object.keys(assets.words)));

// In a frame it stays light, as the documents that it is put in mostly are.
if (window === window.top && matchMedia("(prefers-color-scheme: dark)").matches)
  document.documentElement.dataset.theme = "dark";
main.replaceChildren();
render(<App assets={assets} client={client} sprites={new Sprites(assets.art)} host={HOST} />, main);
