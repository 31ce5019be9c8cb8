// The sandbox: any tile anywhere.

import { useState } from "preact/hooks";
import { useBoard } from "../context.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { Cells } from "../table/cells.jsx";
import { Garden } from "../table/garden.jsx";
import { Goals } from "../table/goals.jsx";
import { ScoreLine } from "../table/score.jsx";

/** @import { Cell, SandboxView } from "../types.js" */

/** @param {{view: SandboxView}} props */
export function SandboxScreen({ view }) {
  const { kit, link, t, say, send } = useBoard();
  const { table, sandbox } = view;
  const [tool, setTool] = useState("wood");
  const removing = tool === "prune";
  /** @param {Cell} cell */
  const use = (cell) =>
    send({ do: removing ? "remove" : "put", kind: tool, q: cell[0], r: cell[1], cell });
  const faults = [...new Set(sandbox.faults.map(({ why }) => say(why)))];
  return (
    <>
      <Header title={t("action.sandbox")}>
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <GoTo to="lessons" look="bz-quiet" />
        {view.hasTable && <GoTo to="table" look="bz-quiet" />}
      </Header>
      <div class="bz-prompt" data-tone={faults.length ? "bad" : undefined}>
        <p role="status">
          {faults.length
            ? t("sandbox.faults", { why: faults.join(" ") })
            : t(removing ? "sandbox.removing" : "sandbox.placing")}
        </p>
        <div class="bz-buttons">
          <Action action="clear" />
        </div>
      </div>
      <div class="bz-table">
        <div class="bz-side">
          <Goals table={table} />
          <label class="bz-tree-text bz-panel">
            <span class="bz-label">{t("sandbox.text")}</span>
            <textarea readOnly value={sandbox.text} />
          </label>
        </div>
        <div class="bz-main">
          <div class="bz-bench">
            <ScoreLine
              name={table.players[0].name}
              score={table.players[0].score}
              seat={0}
              named={false}
            />
            <div class="bz-pots">
              <div class="bz-pot" data-active="">
                <Garden
                  json={link.trees[0][0]}
                  growing
                  lines
                  grid
                  marks={sandbox.faults.map(({ cell }) => cell)}
                  onCell={use}
                >
                  <Cells targets={sandbox.cells[tool]} ghost={tool} onChoose={use} />
                </Garden>
              </div>
            </div>
            <div class="bz-tray">
              <div class="bz-row">
                {Object.keys(sandbox.cells).map((kind) => {
                  const label =
                    kind in kit.kinds ? say(kit.kinds[kind].label) : t("sandbox.remove");
                  return (
                    <button
                      key={kind}
                      type="button"
                      class="bz-tile"
                      data-tile={kind}
                      aria-label={label}
                      aria-pressed={kind === tool}
                      {...tip("", label)}
                      onClick={() => setTool(kind)}
                    >
                      <Sprite name={kind} />
                    </button>
                  );
                })}
              </div>
            </div>
          </div>
        </div>
      </div>
    </>
  );
}
