import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../src/client/client.js";
import { CULTIVATING, keys, opening, play } from "./views.js";

/** A client whose session is played by the test, on a clock that the test moves. */
function connect(context, name = "kernel", more = {}) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const line = { sent: [], state: "open", closed: false };
  const transport = {
    name,
    ...more,
    send(message) {
      if (line.closed) throw new Error("Cannot send");
      line.sent.push(message);
    },
    subscribe(listen) {
      line.tell = listen;
      listen({ view: opening(), language: null });
      return () => {};
    },
    status: () => line.state,
    setLanguage: (language) => line.tell({ language }),
  };
  line.reply = (more = {}, message = line.sent.at(-1)) =>
    line.tell({ reply: { to: message.id, revision: 1, ...more } });
  line.wait = (seconds) => {
    for (let passed = 0; passed < seconds * 10; passed++) context.mock.timers.tick(100);
  };
  const client = new Client(transport, "en");
  line.reply();
  return { client, line };
}

async function previewCultivate({ client, line }) {
  const asked = client.preview(null);
  line.reply({ previews: { cultivate: CULTIVATING } });
  await asked;
}

test("a reply counts only once its view has come, in either order", async (context) => {
  const { client, line } = connect(context);
  const first = client.send({ do: "undo" });
  line.reply({ revision: 2 });
  assert.equal(client.awaited.length, 1);
  line.tell({ view: opening({ revision: 2 }) });
  assert.equal((await first).revision, 2);

  client.send({ do: "redo" });
  line.tell({ view: opening({ revision: 3 }) });
  assert.equal(client.awaited.length, 1);
  line.reply({ revision: 3 });
  assert.deepEqual(client.awaited, []);
});

test("another page's reply is not taken for its own", (context) => {
  const { client, line } = connect(context);
  client.send({ do: "undo" });
  line.reply({ to: "other:2", refusal: { en: "No." } });
  assert.deepEqual([client.awaited.length, client.notice], [1, null]);
});

test("a previewed move is drawn at once, and comes off if it is refused", async (context) => {
  const { client, line } = connect(context);
  await previewCultivate({ client, line });
  client.send(play("cultivate"), [0, 1]);
  assert.equal(client.view.table.ply, 1);
  line.reply({ refusal: { en: "No." } });
  assert.equal(client.view.table.ply, 0);
  assert.deepEqual(client.notice, { text: { en: "No." }, cell: [0, 1] });
});

test("a guess waits a moment for the session, and every quick click is sent in order", (context) => {
  const { client, line } = connect(context);
  const moves = ["cultivate", "place wood 0,1", "done"];
  for (const move of moves) client.send(play(move));
  assert.deepEqual(keys(client.view), ["wood 0,0"]);
  line.wait(0.1);
  assert.deepEqual(keys(client.view), ["wood 0,0", "wood 0,1"]);
  assert.deepEqual(
    line.sent.slice(1).map(({ action }) => action.move),
    moves,
  );
});

test("a server is not asked for previews", (context) => {
  const { client, line } = connect(context, "socket", { skipsPreviews: true });
  client.preview(null);
  assert.equal(line.sent.length, 1);
});

test("previews are asked for once for each view and tile", async (context) => {
  const { client, line } = connect(context);
  await previewCultivate({ client, line });
  client.preview(null);
  client.preview("wood");
  line.tell({ view: opening({ revision: 2 }) });
  client.preview("wood");
  line.tell({ view: opening({ revision: 3, screen: "lessons" }) });
  client.preview("wood");
  const asked = line.sent.slice(1).map(({ action }) => [action.revision, action.kind]);
  assert.deepEqual(asked, [
    [1, null],
    [1, "wood"],
    [2, "wood"],
  ]);
});

test("previews that are wanted between a view and its reply are asked for after it", (context) => {
  const { client, line } = connect(context);
  client.send(play("cultivate"));
  line.tell({ view: opening({ revision: 2 }) });
  client.preview("wood");
  assert.equal(line.sent.at(-1).action.do, "play");
  line.reply({ revision: 2 });
  assert.deepEqual(line.sent.at(-1).action, { do: "preview", revision: 2, kind: "wood" });
});

test("what a new view leaves as it was is still the same object", (context) => {
  const { client, line } = connect(context);
  const { table } = client.view;
  line.tell({ view: opening({ revision: 2 }) });
  assert.equal(client.view.revision, 2);
  assert.equal(client.view.table, table);
});

test("a session that is only slow with previews raises no alarm", (context) => {
  const { client, line } = connect(context);
  client.preview(null);
  line.wait(60);
  assert.equal(client.health, "live");
  assert.equal(line.sent.length, 2);
});

for (const [state, health] of [
  ["open", "silent"],
  ["busy", "busy"],
  ["connecting", "silent"],
]) {
  test(`with no reply on a line that is ${state}, it is ${health} until one comes`, async (context) => {
    const { client, line } = connect(context);
    line.state = state;
    const lost = client.send({ do: "undo" });
    line.wait(5);
    assert.equal(client.health, "live");
    line.wait(3);
    assert.equal(client.health, health);
    assert.deepEqual(
      line.sent.slice(1, 3).map(({ action }) => action.do),
      ["undo", "sync"],
    );
    line.reply();
    assert.deepEqual([client.health, await lost], ["live", null]);
  });
}

test("a silent session is asked again, but not for ever", (context) => {
  const { client, line } = connect(context);
  client.send({ do: "undo" });
  line.wait(10);
  assert.ok(line.sent.length > 4);
  line.wait(600);
  assert.ok(line.sent.length < 20);
});

test("when the session has gone, a move that was drawn ahead comes off", async (context) => {
  const { client, line } = connect(context);
  await previewCultivate({ client, line });
  const lost = client.send(play("cultivate"));
  line.state = "gone";
  line.wait(1);
  assert.deepEqual([client.health, client.view.table.ply, await lost], ["gone", 0, null]);
});

test("a line that can't send is gone at once", async (context) => {
  const { client, line } = connect(context);
  await previewCultivate({ client, line });
  line.closed = true;
  assert.equal(await client.send(play("cultivate")), null);
  assert.deepEqual([client.health, client.view.table.ply], ["gone", 0]);
});

test("a refusal goes with the player's next action, and an error stays", (context) => {
  const { client, line } = connect(context);
  client.send({ do: "undo" });
  line.reply({ refusal: { en: "No." } });
  client.send({ do: "advance", revision: 1 });
  assert.ok(client.notice);
  client.send({ do: "undo" });
  assert.equal(client.notice, null);
  line.reply({ error: { en: "Oops." } });
  client.send({ do: "undo" });
  assert.equal(client.notice.text.en, "Oops.");
});

test("a stale view is asked for again, in the page's language", (context) => {
  const { client, line } = connect(context);
  client.language = "zh";
  line.tell({ stale: true });
  assert.deepEqual([line.sent[1].action, line.sent[1].language], [{ do: "sync" }, "zh"]);
});

const atPly = (ply, revision) => opening({ revision, table: { ...opening().table, ply } });

for (const [name, actions, ply, fate] of [
  ["a move that never arrived", [play("cultivate")], 0, "unplayed"],
  ["a move whose reply alone was lost", [play("cultivate")], 1, null],
  ["two moves, of which one arrived", [play("cultivate"), play("done")], 1, "unsure"],
  ["a move beside a QR code", [{ do: "make-qr" }, play("cultivate")], 0, "unplayed"],
  ["an undo that never arrived", [{ do: "undo" }], 0, "unplayed"],
  ["a click that moves nothing", [{ do: "hint" }], 0, "unsure"],
]) {
  test(`${name} is sent once, and its fate is ${fate} when the line is back`, (context) => {
    const { client, line } = connect(context, "socket");
    for (const action of actions) client.click(action);
    line.state = "gone";
    line.wait(1);
    assert.equal(client.lost, "unsure");
    line.state = "open";
    line.tell({ view: atPly(ply, 2) });
    client.send({ do: "sync" });
    line.reply({ revision: 2 });
    assert.equal(client.lost, fate);
    assert.equal(line.sent.length, actions.length + 2);
  });
}

for (const name of ["kernel", "worker", "socket"]) {
  test(`a click on a closed ${name} is told as not played, until the next`, (context) => {
    const { client, line } = connect(context, name);
    line.closed = true;
    client.click(play("cultivate"));
    line.closed = false;
    client.send({ do: "resume", record: "" });
    line.reply();
    assert.equal(client.lost, "unplayed");
    client.click(play("cultivate"));
    assert.equal(client.lost, null);
  });
}

test("a click that waited for a busy kernel, which then died, is told as not played", (context) => {
  const { client, line } = connect(context);
  line.state = "busy";
  client.click(play("cultivate"));
  line.wait(8);
  line.state = "gone";
  line.wait(1);
  assert.equal(client.lost, "unplayed");
});

test("a click that a later reply overtakes is told as not played", (context) => {
  const { client, line } = connect(context);
  client.click(play("cultivate"));
  line.wait(5);
  line.reply();
  assert.equal(client.lost, "unplayed");
});

test("a lost click that was played is not brought up by a later undo from elsewhere", (context) => {
  const { client, line } = connect(context);
  client.click(play("cultivate"));
  line.tell({ view: atPly(1, 2) });
  line.wait(5);
  line.reply({ revision: 2 });
  line.tell({ view: atPly(0, 3) });
  assert.equal(client.lost, null);
});

test("an outdated click is told of only if the page had said that it would be played", (context) => {
  const { client, line } = connect(context);
  client.click(play("done"));
  line.reply({ outdated: true });
  assert.equal(client.lost, null);
  line.state = "busy";
  client.click(play("done"));
  const click = line.sent.at(-1);
  line.wait(8);
  line.reply({ outdated: true }, click);
  assert.equal(client.lost, "unplayed");
});

test("a reply that can't be handled is told as a fault", (context) => {
  const { client, line } = connect(context);
  const logged = context.mock.method(console, "error", () => {});
  client.click(play("cultivate"));
  line.tell({
    get reply() {
      throw new Error("planted");
    },
  });
  assert.deepEqual([client.fault, logged.mock.callCount()], ["Error: planted", 1]);
});
