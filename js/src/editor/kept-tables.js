// The tables that this browser keeps for the editor, each as its position's text.

import { keysFrom, read, remove, write } from "../browser/storage.js";

/** @typedef {{id: string, text: string, names: string[], totals: number[], time: number}} KeptTable */

const KEY = "bonsai-widget:table:";
export const MOST_KEPT = 30;

/** @param {unknown} list @param {string} type */
const isListOf = (list, type) => Array.isArray(list) && list.every((one) => typeof one === type);

/** @param {KeptTable} table */
const isKeptTable = ({ id, text, time, names, totals }) =>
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

/** @param {KeptTable} a @param {KeptTable} b */
const areCopies = (a, b) => a.text === b.text && `${a.names}` === `${b.names}`;

/** @param {KeptTable} table @returns {boolean} Whether it was stored. */
export function keepTable(table) {
  const { id, ...stored } = table;
  if (!write(KEY + id, stored)) return false;
  // A table that is opened again gets a new id, which leaves a copy under the old one.
  const others = keptTables().filter((other) => other.id !== id);
  const staying = others.filter((other) => !areCopies(other, table)).slice(0, MOST_KEPT - 1);
  for (const other of others) if (!staying.includes(other)) forgetTable(other.id);
  return true;
}

/** Adds a backup's tables. None displaces a table that this browser keeps. @param {unknown[]} tables */
export function mergeTables(tables) {
  for (const table of tables.map((one) => Object(one)).filter(isKeptTable)) {
    const own = keptTables();
    const isKnown = own.some(
      (one) => areCopies(one, table) || (one.id === table.id && one.time >= table.time),
    );
    if (!isKnown && own.length < MOST_KEPT) keepTable(table);
  }
}
