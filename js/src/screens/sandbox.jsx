// The sandbox: any tile anywhere.

import { useState } from "preact/hooks";
import { usePage } from "../context.js";
import { same } from "../hex.js";
import { Action, GoTo } from "../parts/button.jsx";
import { Header } from "../parts/header.jsx";
import { Sprite } from "../parts/sprite.jsx";
import { tip } from "../parts/tooltip.jsx";
import { Cells } from "../table/cells.jsx";
import { Faults } from "../table/faults.jsx";
import { Goals } from "../table/goals.jsx";
import { ScoreLine } from "../table/score.jsx";
import { TreeView } from "../table/tree-view.jsx";

/** @import { Cell, SandboxView } from "../client/protocol.js" */

/** @param {{view: SandboxView}} props */
export function SandboxScreen({ view }) {
  const { assets, client, t, say, send } = usePage();
  const { table } = view;
  const [tool, setTool] = useState("wood");
  const removing = tool === "prune";
  /** @param {Cell} cell */
  const use = async (cell) => {
    const kind = removing ? null : tool;
    await send({ do: "edit", kind, q: cell[0], r: cell[1] }, cell);
    const now = client.view.screen === "sandbox" ? client.view.faults : [];
    const fault = now.find((one) => same(one.cell, cell));
    if (fault) client.tell({ cell, text: fault.why });
  };
  const { faults } = view;
  return (
    <>
      <Header title={t("action.sandbox")}>
        <Action action="undo" glyph="undo" off={!view.canUndo} />
        <GoTo to="lessons" look="bz-quiet" />
        {view.hasGame && <GoTo to="game" look="bz-quiet" />}
      </Header>
      <div class="bz-prompt" data-tone={faults.length ? "bad" : undefined}>
        <p role="status">
          {faults.length
            ? t(faults.length > 1 ? "sandbox.faults" : "sandbox.fault", {
                n: faults.length,
                why: say(faults[0].why),
              })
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
            <textarea readOnly value={view.text} />
          </label>
        </div>
        <div class="bz-main">
          <div class="bz-player-area">
            <ScoreLine
              name={table.players[0].name}
              score={table.players[0].score}
              seat={0}
              named={false}
            />
            <div class="bz-pots">
              <div class="bz-pot" data-active="">
                <TreeView scene={view.trees[0][0]} growing lines grid onCell={use}>
                  <Cells targets={view.cells[tool]} ghost={tool} onChoose={use} />
                  <Faults faults={faults} />
                </TreeView>
              </div>
            </div>
            <div class="bz-tray">
              <div class="bz-row">
                {Object.keys(view.cells).map((kind) => {
                  const label =
                    kind in assets.kinds ? say(assets.kinds[kind].label) : t("sandbox.remove");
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
