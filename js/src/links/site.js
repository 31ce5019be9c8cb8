// The address of the site that links lead to.

/** A site's address, from one that was typed with or without "https://", or from a whole link. @param {string} typed @returns {string | null} */
export function siteAddress(typed) {
  const text = typed.normalize("NFKC").trim();
  try {
    const url = new URL(/^https?:/i.test(text) ? text : `https://${text}`);
    const isHost = /^([\w-]+(\.[\w-]+)+|localhost|\[.+])$/.test(url.hostname);
    return isHost && !url.username ? url.origin + url.pathname : null;
  } catch {
    return null;
  }
}

/** Whether an address works only on this computer. @param {string} site */
export const isLocal = (site) => /^https?:\/\/(localhost|127(\.\d+){3}|\[::1])([:/]|$)/i.test(site);
