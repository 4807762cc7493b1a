// The shapes that cross the door. Python builds them in gofish/controller.

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {string} avatar
 * @property {string | null} level
 * @property {number} cards
 * @property {string} cardsText
 * @property {string[]} books
 * @property {string} booksText
 * @property {string} booksCount
 * @property {string} booksLabel
 * @property {boolean} onTurn
 * @property {boolean} askable
 * @property {boolean} chosen
 */

/** @typedef {{rank: string, cards: string[], label: string, askable: boolean, hinted: boolean}} Group */
/** @typedef {{kind: "ask" | "give" | "deny", avatar: string, rank: string, text: string}} Bubble */
/** @typedef {{name: string, avatar: string, score: number, winner: boolean}} Standing */
/** @typedef {{headline: string, score: string, why: string, standings: Standing[]}} Result */
/** @typedef {{time: number, runs: boolean}} Clock */

/**
 * @typedef {object} Board
 * @property {string} deal
 * @property {Seat} you
 * @property {Seat[]} rivals
 * @property {Group[]} hand
 * @property {boolean} covered
 * @property {number} pond
 * @property {string} progress
 * @property {number} requests
 * @property {number} ownRequests
 * @property {Clock} clock
 * @property {Bubble[]} talk
 * @property {string} sentence
 * @property {string[]} log
 * @property {string} prompt
 * @property {string | null} hint
 * @property {boolean} paused
 * @property {string | null} guide
 * @property {string | null} waitsFor
 * @property {Result | null} result
 * @property {string} footnote
 */

/**
 * @typedef {object} Help
 * @property {string} title
 * @property {[string, string][]} glance
 * @property {string[]} rules
 * @property {string} example
 * @property {string[]} tips
 * @property {[string, string][]} questions
 * @property {[string, string][]} keys
 * @property {string} smallPrint
 */

/** @typedef {{value: string, label: string, possible: boolean}} Choice */
/** @typedef {{key: string, label: string, value: string, note: string | null, choices: Choice[]}} Field */
/** @typedef {{forChildren: boolean, game: Field[], pending: string | null, table: Field[], switches: Field[]}} Menu */
/** @typedef {{label: string, name: {key: string, value: string, usual: string}, avatar: Field, player: Field}} Place */
/** @typedef {{players: Field, seats: Place[], first: Field, house: Field[], pending: string | null}} Setup */
/** @typedef {{caption: string, head: string[], rows: (string | number)[][]}} Grid */
/** @typedef {{name: string, label: string, value: string}} Figure */
/** @typedef {{tables: Grid[], recent: string[], recentText: string}} Statistics */
/** @typedef {{limit: number, games: {id: string, date: number, result: string, table: string}[]}} History */
/** @typedef {{limit: number, setAside: string[]}} Backup */
/** @typedef {{note: string, link: string | null}} Share */
/** @typedef {{note: string, grid: Grid | null}} Notebook */
/** @typedef {{title: string, top: string, bottom: string, mark: number, lines: {name: string, points: [number, number][]}[]}} Chart */

/**
 * @typedef {object} Review
 * @property {number} step
 * @property {number} lastStep
 * @property {boolean} playing
 * @property {boolean} working
 * @property {boolean} fromWorkshop
 * @property {{name: string, avatar: string, cards: string[], label: string, score: string, onTurn: boolean}[]} seats
 * @property {number} pond
 * @property {string} title
 * @property {string} sentence
 * @property {{verdict: string, label: string, comment: string, knew: string} | null} finding
 * @property {{step: number, verdict: string, label: string}[]} flags
 * @property {string[]} skill
 * @property {Grid} luck
 * @property {Chart[]} charts
 * @property {string[]} fairness
 */

/** @typedef {{title: string, text: string, yes: string, no: string}} Question */
/** @typedef {{name: string, text: string, offer: "download" | "reload" | null}} Notice */
/** @typedef {{note: string, fields: Field[], snippet: string | null}} Embed */
/** @typedef {{theme: string, cards: string, shortcuts: string, voice: string}} Look */

/**
 * @typedef {object} Screen
 * @property {"loading" | "ask" | "wait" | "paused" | "over" | "error"} state
 * @property {number} revision
 * @property {Look} look
 * @property {Board | null} board
 * @property {Help} help
 * @property {Menu | null} menu
 * @property {Figure[]} figures
 * @property {Question | null} question
 * @property {Notice[]} notices
 * @property {Setup} [setup] This and the next few come only while their sheet is open.
 * @property {Statistics} [statistics]
 * @property {History} [history]
 * @property {Backup} [backup]
 * @property {Share} [share]
 * @property {Notebook} [notebook]
 * @property {Review} [review]
 * @property {{code: string | null, arrivals: number, canRejoin: boolean}} [workshop]
 * @property {Embed} [embed]
 * @property {string | null} [report] How something asked for in the open sheet went.
 * @property {string} [failure] Why Python is not running; set by the page itself.
 */

/** @typedef {{from: string, to: string, card: string | null}} Flight */
/** @typedef {{type: string, [field: string]: unknown}} Message */

/**
 * @typedef {object} Reply
 * @property {Screen} screen
 * @property {Flight[]} flights
 * @property {number} flightTime
 * @property {string[]} announcements
 * @property {string[]} cheers
 * @property {string[]} sounds
 * @property {string[]} speech
 * @property {string | null} sheet The sheet to turn to; "" is the table.
 * @property {number | null} timer
 * @property {[string, string | null][]} store
 * @property {string | null} storeWhole
 * @property {{name: string, text: string} | null} download
 * @property {string[]} spentParameters
 * @property {object[]} forHost
 * @property {{game: string, view: object} | null} forGuest
 */

export {};
