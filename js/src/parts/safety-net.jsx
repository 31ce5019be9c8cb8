// The error message that replaces a board which can't be drawn.

import { Component } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { downloadGame } from "../browser/saving-files.js";
import { useDarkTheme, windowHeight } from "../browser/surroundings.js";
import { entryIn } from "../context.js";

/** @import { Client } from "../client/client.js" */
/** @import { Assets } from "../client/protocol.js" */

/** @type {typeof Component<{assets: Assets, client: Client}, {broken: boolean}>} */
const Base = Component;

export class SafetyNet extends Base {
  state = { broken: false };
  #listening = new AbortController();

  /** Reports errors from outside a render, such as those in a click's handler. */
  componentDidMount() {
    /** Only our own errors count: a notebook's page has other programs' too. @param {unknown} error */
    const hear = (error) => {
      if (error instanceof Error && error.stack?.includes(import.meta.url))
        this.props.client.fail(error);
    };
    const { signal } = this.#listening;
    addEventListener("error", ({ error }) => hear(error), { signal });
    addEventListener("unhandledrejection", ({ reason }) => hear(reason), { signal });
  }

  componentWillUnmount() {
    this.#listening.abort();
  }

  /** @param {unknown} error */
  componentDidCatch(error) {
    this.setState({ broken: true });
    this.props.client.fail(error);
  }

  render() {
    const { assets, client, children } = this.props;
    const retry = () => this.setState({ broken: false });
    return this.state.broken ? <Broken assets={assets} client={client} retry={retry} /> : children;
  }
}

/**
 * The message. It uses none of the board's components, since one of them has just failed.
 * @param {{assets: Assets, client: Client, retry: () => void}} props
 */
function Broken({ assets, client, retry }) {
  const { view, language, fault } = client;
  const [failed] = useState(view);
  useLayoutEffect(() => {
    client.onChange = () => client.view !== failed && retry();
    client.onChange();
  }, [client]);
  /** @param {string} key */
  const t = (key) => entryIn(assets, key, { error: fault ?? "" })[language];
  /** @param {string} action @param {() => unknown} onClick */
  const button = (action, onClick) => (
    <button type="button" class="bz-button" data-action={action} onClick={onClick}>
      {t(`action.${action}`)}
    </button>
  );
  const record = view.screen === "game" && view.record;
  return (
    <section
      class="bz-board"
      style={{ "--window-height": windowHeight() }}
      lang={t("board.tag")}
      data-theme={useDarkTheme() ? "dark" : "light"}
    >
      <div class="bz-frame">
        <div class="bz-alert bz-broken" role="alert">
          <p>{t("board.broken")}</p>
          {button("retry", retry)}
          {record && button("download", () => downloadGame({ assets, client }, record, []))}
          {view.screen !== "setup" &&
            button("new-game", () => client.send({ do: "go", to: "setup" }))}
        </div>
      </div>
    </section>
  );
}
