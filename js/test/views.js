// Small views for the client's tests: only the fields that it reads.

const target = (q, r) => ({ cell: [q, r], gain: 0, shades: [], removes: [] });

export const tile = (kind, q, r) => ({
  key: `${kind} ${q},${r}`,
  cell: [q, r],
  shapes: [["path", {}]],
});

/** Before the action, with a wood and a leaf in hand. */
export const opening = (changes = {}) => ({
  screen: "game",
  revision: 1,
  stamp: 1,
  plies: 0,
  trees: [[{ box: [0, 0, 9, 9], parts: [tile("wood", 0, 0)] }]],
  table: {
    ply: 0,
    seat: 0,
    phase: "action",
    players: [{ pot: 0, hand: { wood: 1, leaf: 1, flower: 0 } }],
    moves: {
      plain: ["meditate 1", "cultivate"],
      prunes: [],
      undecided: false,
      placing: {
        kinds: ["wood", "leaf"],
        done: true,
        cells: {
          wood: [target(0, 1), target(-1, 1)],
          leaf: [target(0, 1), target(-1, 1)],
          flower: [],
        },
      },
    },
  },
  ...changes,
});

export const play = (move, stamp = 1) => ({ do: "play", move, stamp });

export const CULTIVATING = {
  effects: { plies: 1 },
  table: { ply: 1, phase: "place" },
  scenes: [{ box: [0, 0, 9, 9], parts: [0] }],
};

export const keys = (view) => view.trees[0][0].parts.map(({ key }) => key);
