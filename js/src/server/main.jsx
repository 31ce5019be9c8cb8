// The page of `bonsai --app`. Its session runs on the server.

import { entryIn } from "../context.js";
import { isLocal } from "../links/site.js";
import { openAddress } from "../page/address.js";
import { fileAddress } from "../page/files.js";
import { mount } from "../page/mount.jsx";
import { ClassesButton } from "../together/classes.jsx";
import { ClosedScreen } from "../together/joining.jsx";
import { TeacherScreen } from "../together/teacher.jsx";
import { SocketTransport } from "../transports/socket.js";
import { deviceSecret, guestsKey, keepOwnersKey, ownersKey } from "./keys.js";

const PATIENCE = 30_000;

const isGuest = guestsKey(location.hash) !== null;
const ownKey = ownersKey();
const device = deviceSecret();
/** @type {SocketTransport | undefined} */
let transport;

/** A guest's key changes on sitting down, and at a rematch. */
const presentKey = () =>
  isGuest ? (guestsKey(`#${transport?.view?.fragment}`) ?? guestsKey(location.hash)) : null;

// A new key in the address is a new visitor. This listener must run before address.js's.
addEventListener("popstate", (event) => {
  const isClosed = transport?.view?.screen === "closed";
  if (guestsKey(location.hash) === presentKey() && !isClosed) return;
  event.stopImmediatePropagation();
  location.reload();
});

/** @param {Promise<import("../client/protocol.js").Assets>} fetched */
async function connect(fetched) {
  const assets = await fetched;
  const address = fileAddress("socket").replace(/^http/, "ws");
  const greeting = () => ({
    key: presentKey() ?? ownKey,
    device,
    fragment: location.hash.slice(0, 100),
  });
  transport = new SocketTransport(assets, address, greeting);
  const { ready } = transport;
  // As behind a proxy that passes files, but no web socket.
  await new Promise((connected, failed) => {
    ready.then(connected);
    setTimeout(() => failed(new Error(address)), PATIENCE);
  });
  const language = new URLSearchParams(location.search).get("language");
  if (language && Object.hasOwn(assets.words, language)) transport.setLanguage(language);
  if (!isGuest && transport.view?.screen !== "closed") keepOwnersKey(ownKey);
  return transport;
}

/** Where invitations lead: to this page's address, unless that works only on this computer. */
function siteForGuests() {
  const own = location.origin + location.pathname;
  const shared = document.querySelector('meta[name="bonsai-site"]')?.getAttribute("content");
  return (isLocal(own) && shared) || own;
}

const client = await mount(connect, {
  screens: { class: TeacherScreen, closed: ClosedScreen },
  // A link to this page opens only for its owner.
  ...(isGuest && { site: undefined }),
  way: <ClassesButton />,
  server: { isGuest, site: siteForGuests() },
});
if (client && transport) {
  const { assets } = transport;
  transport.onReconnect = async (wasTooLarge) => {
    client.send({ do: "sync" }); // its reply ends the wait for those that were lost
    await openAddress(client, assets);
    if (wasTooLarge) client.tell({ text: entryIn(assets, "socket.too-large"), lasting: true });
  };
}
