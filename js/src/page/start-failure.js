// How a host tells the cover that the page has no session.

/** Why the page can't start. The cover says the catalogue's `cover.STATE`. */
export class StartFailure extends Error {
  /** @param {string} state */
  constructor(state, detail = "") {
    super(detail);
    this.state = state;
  }
}
