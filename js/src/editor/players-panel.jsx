// Who plays, by which rules, and whose turn it is.

import { usePage } from "../context.js";
import { Action } from "../parts/button.jsx";
import { Check, Chip } from "../parts/fields.jsx";
import { Glaze } from "../parts/glaze.jsx";
import { levelText } from "../table/texts.js";
import { NumberField, Section, TextField } from "./fields.jsx";

/** @import { EditorView } from "../client/protocol.js" */

/** @param {import("./tabs.jsx").PanelProps} props */
export function PlayersPanel({ view, problemsIn }) {
  const { assets, t, say, labelled, send } = usePage();
  const { table, draft } = view;
  const several = table.players.length > 1;
  const counts = Array.from({ length: assets.mostPlayers }, (_, at) => at + 1).map((count) => (
    <Chip
      key={count}
      name={`${count}`}
      label={t("editor.player-count", { n: count })}
      pressed={count === table.players.length}
      onPick={() => send({ do: "set-players", count })}
    >
      {count}
    </Chip>
  ));
  const finished = (
    <Check
      name="finished"
      checked={draft.finished}
      onChange={(finished) => send({ do: "set-state", finished })}
    >
      {t("editor.finished")}
    </Check>
  );
  return (
    <>
      <Section title={t("setup.count")} aside={counts}>
        {table.players.map((player, seat) => (
          <div key={seat} class="bz-editor-line">
            <Glaze seat={seat} />
            <TextField
              name={`name-${seat + 1}`}
              label={t("setup.name-of", { n: seat + 1 })}
              placeholder={t("editor.name")}
              value={draft.names[seat]}
              onEnter={(name) => send({ do: "set-name", seat, name })}
            />
            {several && !draft.finished && (
              <Chip
                name={`mover-${seat + 1}`}
                label={labelled(say(player.name), t("editor.to-move"))}
                pressed={seat === table.mover}
                onPick={() => send({ do: "set-state", mover: seat })}
              >
                {t("editor.to-move")}
              </Chip>
            )}
            {several && (
              <Action
                action="remove-player"
                glyph="discard"
                sends={{ do: "remove-player", seat }}
              />
            )}
          </div>
        ))}
        {several ? <p class="bz-small">{t("editor.seat-order")}</p> : <Rules view={view} />}
      </Section>
      <Section title={t("editor.turn")} aside={finished} problems={problemsIn("turn")}>
        {!draft.finished && <Turn view={view} />}
      </Section>
    </>
  );
}

/** @param {{view: EditorView}} props */
export function Rules({ view: { table, draft } }) {
  const page = usePage();
  const { assets, t, say, send } = page;
  const own = Boolean(table.solo) && !draft.level && !table.scenario;
  /** @param {string} name */
  const choose = (name) =>
    send({
      do: "set-rules",
      level: name in assets.levels ? name : null,
      scenario: name in assets.scenarios ? name : null,
    });
  return (
    <label class="bz-editor-line">
      <span class="bz-label">{t("editor.rules")}</span>
      <select
        data-field="rules"
        value={draft.level ?? table.scenario ?? (own ? "own" : "")}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{t("editor.no-rules")}</option>
        {own && <option value="own">{say(table.title)}</option>}
        <optgroup label={t("setup.mode-solo")}>
          {Object.keys(assets.levels).map((level) => (
            <option key={level} value={level}>
              {levelText(page, level)}
            </option>
          ))}
        </optgroup>
        <optgroup label={t("setup.mode-scenario")}>
          {Object.entries(assets.scenarios).map(([scenario, { label }]) => (
            <option key={scenario} value={scenario}>
              {say(label)}
            </option>
          ))}
        </optgroup>
      </select>
    </label>
  );
}

/** @param {{view: EditorView}} props */
function Turn({ view: { table, draft, trees } }) {
  const { t, send } = usePage();
  return (
    <>
      <NumberField
        name="round"
        label={t("editor.round")}
        value={table.round}
        onEnter={(round) => send({ do: "set-state", round })}
      />
      {draft.turnsLeft !== null && (
        <NumberField
          name="turns-left"
          label={t("editor.turns-left")}
          value={draft.turnsLeft}
          onEnter={(turnsLeft) => send({ do: "set-state", turnsLeft })}
        />
      )}
      {trees[0].length > 1 && (
        <div class="bz-editor-line">
          <span>{t("editor.active-pot")}</span>
          {trees[0].map((_, activePot) => (
            <Chip
              key={activePot}
              name={`active-${activePot + 1}`}
              pressed={activePot === draft.activePot}
              onPick={() => send({ do: "set-state", activePot })}
            >
              {t("pot.resting", { n: activePot + 1 })}
            </Chip>
          ))}
        </div>
      )}
      {draft.midTurn && (
        <div class="bz-editor-line">
          <span>{t("editor.mid-turn")}</span>
          <Action action="restart-turn" />
        </div>
      )}
    </>
  );
}
