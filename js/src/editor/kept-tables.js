// The tables that this browser keeps for the editor, each as its position's text.

import { keysFrom, read, remove, write } from "../browser/storage.js";

/** @typedef {{id: string, text: string, names: string[], totals: number[], time: number}} KeptTable */

const KEY = "bonsai-widget:table:";
export const MOST_KEPT = 30;

/** @param {unknown} list @param {string} type */
const isListOf = (list, type) => Array.isArray(list) && list.every((one) => typeof one === type);

/** @param {KeptTable} table */
export const isKeptTable = ({ id, text, time, names, totals }) =>
  isListOf([id, text], "string") &&
  Number.isFinite(time) &&
  isListOf(names, "string") &&
  isListOf(totals, "number");

/** The kept tables, newest first. @returns {KeptTable[]} */
export const keptTables = () =>
  (keysFrom(KEY) ?? [])
    .map((key) => ({ ...read(key), id: key.slice(KEY.length) }))
    .filter(isKeptTable)
    .sort((a, b) => b.time - a.time);

/** @param {string} id */
export const forgetTable = (id) => remove(KEY + id);

/** @param {KeptTable} table @returns {boolean} Whether it was stored. */
export function keepTable({ id, ...table }) {
  if (!write(KEY + id, table)) return false;
  // A table that is opened again gets a new id, which leaves a copy under the old one.
  /** @param {KeptTable} other */
  const isCopy = (other) => other.text === table.text && `${other.names}` === `${table.names}`;
  const others = keptTables().filter((other) => other.id !== id);
  const surplus = others.filter((other) => !isCopy(other)).slice(MOST_KEPT - 1);
  for (const other of [...others.filter(isCopy), ...surplus]) forgetTable(other.id);
  return true;
}
