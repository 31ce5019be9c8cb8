// The shapes of what the kernel sends. bonsai_widget/ui makes them.

/** @typedef {Record<string, string>} Said A text in each language. */
/** @typedef {[number, number]} Cell */
/** @typedef {Record<string, unknown>} Message */

/**
 * @typedef {object} Kit What never changes (ui/kit.py).
 * @property {Record<string, string>} art Each sprite's markup, by name.
 * @property {string} cover The scene on the set-up screen.
 * @property {string[]} glazes
 * @property {Cell[]} pot
 * @property {{left: number, right: number, base: number}} lines
 * @property {Record<string, Record<string, string>>} words
 * @property {{bytes: number, why: Said}} largest
 * @property {Record<string, {label: Said, rule: Said, worth: Said}>} kinds
 * @property {Record<string, Said>} families
 * @property {Record<string, {family: string, label: Said, effect: Said}>} cards
 * @property {Record<string, GoalFacts>} goals
 * @property {{tiles: string[], choice: boolean}[]} slots
 * @property {Record<string, Said>} parts
 * @property {number} coloursDrawn
 * @property {number} fewestWithoutGoals
 * @property {number} mostPlayers
 * @property {number} longestName
 * @property {Record<string, Said>} bots
 * @property {Record<string, Said>} colours
 * @property {string} defaultLevel
 * @property {Record<string, {label: Said, points: number}>} levels
 * @property {Record<string, {label: Said, points: number, goals: string[], rule: Said}>} scenarios
 */
/** @typedef {{colour: string, need: number, points: number, label: Said, demand: Said}} GoalFacts */

/**
 * @typedef {object} Scene A tree's shapes (art/scene.py).
 * @property {number[]} box
 * @property {string[]} parts Each is a `ScenePart` as JSON, its key first.
 * @property {{cell: Cell, kind: string}[]} tiles
 */

/** @typedef {{key: string, cell: Cell | null, shapes: [string, Record<string, string>][]}} ScenePart */

/** @typedef {{cell: Cell, gain: number, shades?: Cell[], removes?: Cell[]}} Target */

/**
 * @typedef {object} Offer The moves on offer (ui/offer.py).
 * @property {string[]} moves Those that name no cell.
 * @property {Placing | null} placing
 * @property {Said | null} noCultivate
 * @property {boolean} undecided
 * @property {Target[]} prunes
 * @property {{goal: string, claim: Said, renounce: Said}[]} dilemmas
 */
/**
 * @typedef {object} Placing
 * @property {Record<string, Target[]>} cells
 * @property {Record<string, Said>} why
 * @property {number[]} symbols
 * @property {boolean} done
 * @property {Said | null} owes
 */

/**
 * @typedef {object} Player
 * @property {Said} name
 * @property {string | null} bot
 * @property {Record<string, number>} hand
 * @property {number} limit
 * @property {number[]} symbols
 * @property {string[]} cards Face up.
 * @property {({card: string, points: number | null} | null)[]} pile Null where hidden.
 * @property {{goal: string, pot: number}[]} claims
 * @property {number} pot
 * @property {Record<string, number | null>} score
 * @property {Cell[]} withering
 */
/** @typedef {{goal: string, state: string, holder: number | null, have: number}} GoalState */
/**
 * @typedef {object} Solo
 * @property {{text: Said, have: number, need: number, met: boolean}[]} conditions
 * @property {number[]} discardAfter
 * @property {number} taken
 */

/**
 * @typedef {object} Table A position as one seat sees it (ui/view.py).
 * @property {number} ply
 * @property {boolean} over
 * @property {Said} title
 * @property {Said} standing
 * @property {string | null} scenario
 * @property {string | null} seed
 * @property {number} round
 * @property {"deck-spent" | "last-round" | null} closing
 * @property {boolean} tied
 * @property {string} step
 * @property {boolean} helping
 * @property {number} mover
 * @property {number} seat
 * @property {number | null} winner
 * @property {number} deck
 * @property {(string | null)[]} market
 * @property {Solo | null} solo
 * @property {GoalState[]} goals
 * @property {boolean} lines
 * @property {Player[]} players
 * @property {{seat: number, pot: number, cell: Cell} | null} newest
 * @property {Offer | null} offer
 */

/** @typedef {{round: number, seat: number, end: number, words: Said}} TurnEntry */
/** @typedef {{view: {table: Partial<Table>}, scenes: (string | number)[][]}} Outcome */
/** @typedef {{to: string, result?: Record<string, any>, refusal?: Said, error?: Said}} Reply */

/**
 * @typedef {object} View What every screen sends (ui/stage.py).
 * @property {string} screen
 * @property {number} stamp
 * @property {number} tick
 * @property {number | null} pause
 * @property {boolean} hasTable
 * @property {Reply | null} reply
 * @property {Table} [table]
 */
/** @typedef {View & {table: Table, canUndo: boolean}} TableView */

/**
 * @typedef {object} GameFields
 * @property {string} id
 * @property {TurnEntry | null} latest
 * @property {number} plies
 * @property {boolean} finished
 * @property {boolean} replaying
 * @property {boolean} canRedo
 * @property {{toMove: boolean, paused: boolean, fault: Said | null} | null} bots
 * @property {{move: string, reason: Said} | null} hint
 * @property {boolean} coached
 * @property {Said | null} advice
 * @property {number[] | null} noted
 */
/** @typedef {TableView & GameFields} GameView */

/**
 * @typedef {object} Lesson
 * @property {{id: string, title: Said, steps: number}[]} contents
 * @property {[number, number]} at
 * @property {boolean} resumable
 * @property {boolean} touched
 * @property {Said} text
 * @property {string[]} show
 * @property {string | null} pointer
 * @property {boolean} showing
 * @property {{passed: boolean, text: Said, cells: Cell[]} | null} verdict
 */
/** @typedef {TableView & {lesson: Lesson}} LessonView */

/**
 * @typedef {object} Review
 * @property {number} judged
 * @property {number} count
 * @property {{turn: number, loss: number}[]} costliest
 * @property {CostlyTurn | null} chosen
 */
/**
 * @typedef {object} CostlyTurn
 * @property {number} number
 * @property {Said} played
 * @property {Said | null} best
 * @property {string | null} shown
 * @property {string | null} pointer
 * @property {Cell[]} placed
 * @property {Retried | null} retried
 */
/** @typedef {{loss: number, good: boolean}} Retried */
/** @typedef {TableView & {review: Review}} ReviewView */

/** @typedef {{cells: Record<string, Target[]>, faults: {cell: Cell, why: Said}[], text: string}} Sandbox */
/** @typedef {TableView & {sandbox: Sandbox}} SandboxView */

export {};
