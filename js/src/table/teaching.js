// What a lesson changes in the table. Outside the lessons it changes nothing.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const Teaching = createContext({
  /** The details that are not yet taught, such as "limit". @type {string[]} */
  hide: [],
  /** In a puzzle no tile is picked for the player, since that could give the answer away. */
  puzzle: false,
});

export const useTeaching = () => useContext(Teaching);
