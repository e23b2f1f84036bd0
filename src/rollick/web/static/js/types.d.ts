// The shapes of docs/web-protocol.md, and the contract between the table and a game's screen.

type Sketch = import("./dom.js").Sketch;
type Child = Sketch | Node | string | number | false | null | undefined | Child[];
type FieldEvent = { target: HTMLInputElement };
type RuleValue = boolean | number | string | null;

interface Rule {
  key: string;
  kind: "number" | "switch" | "bonus" | "choice";
  default: RuleValue;
  help: string;
  usual: string;
  choices: string[];
}

interface GameInfo {
  name: string;
  title: string;
  summary: string;
  how_to_play: string[];
  seats: [number, number];
  bots: string[];
  takes_board: boolean;
  board_kind: { word: string; standard: string; files: string };
  boards: { name: string; title: string }[];
  /** Those of the boards that go by their own names, as games do. */
  variants: { name: string; title: string; summary: string }[];
  has_review: boolean;
  has_grader: boolean;
  has_chances: boolean;
  rules: Rule[];
  page: Files & { picture: string; colour: string; rank: number };
}

interface Files {
  script: string;
  styles: string | null;
}

interface GameList {
  games: GameInfo[];
  pages: (Files & { path: string; title: string })[];
  notices: string[];
}

interface Seat {
  name: string;
  bot: string | null;
  stand_in: string | null;
  open: boolean;
  present: boolean;
  yours: boolean;
  /** The messages that this device may send about the seat. */
  offers: string[];
  asked: { name: string | null; yours: boolean } | null;
}

interface Room {
  id: string;
  link: string | null;
  game: string;
  /** The game's, unless its board gives it another. */
  title: string;
  summary: string;
  fixed_rules: string[];
  /** While the bots or the coach wait for a solve. It has no share until its turn comes. */
  solving: { share: number | null } | null;
  started: boolean;
  host: boolean;
  may_close: boolean;
  host_name: string | null;
  host_away: boolean;
  seats: Seat[];
  arrivals: (string | null)[];
  stalled: { seat: number; seconds: number } | null;
  answer_due: { seat: number; seconds: number } | null;
  /** Seconds left to play. */
  clock: number | null;
  call_time: { agreed: number[]; awaited: number[]; yours: boolean | null } | null;
  rules: Record<string, RuleValue>;
  hints: boolean;
  pace: string;
  rematch: string | null;
  order: { rolls: Record<string, number[][]>; told: string[] } | null;
  lengths: { label: string; rules: Record<string, RuleValue>; typical: string }[];
}

interface Action {
  move: string;
  label: string;
  reason: string | null;
  cash?: number | null;
  warning?: string | null;
}

interface View {
  over: boolean;
  winners: number[];
  to_move: number | null;
  players: { name: string }[];
}

interface Controls {
  prompt: string;
  actions: Action[];
  /** In a game that can be resigned. */
  resign?: Action;
}

/** `kind` says which of the other fields it has. Each game's types add theirs. */
interface Happening {
  kind: string;
  text: string;
  seat?: number;
  dice?: number[];
  /** Whom a remark is for. */
  to?: number | null;
}

interface Frame<V = View, C = Controls> {
  version: number;
  view: V;
  controls: C;
  undo: number | null;
  time_called: boolean;
  /** By seat, the controls of the people who are not to move. A replay has none. */
  waiting?: Record<string, Partial<C>>;
  events?: Happening[];
}

/** A frame on show. All that a screen draws follows from it. */
interface Moment<V = View, C = Controls, A = object> extends Frame<V, C> {
  /** This device is to move. */
  mine: boolean;
  /** It is not a frame of a replay, or is one whose decision is being tried again. */
  live: boolean;
  /** What led here, in order. */
  log: Happening[];
  /** As much of the next frame as has been acted out. */
  acted: Partial<A>;
}

type Answer = { type: "ok" } | { type: "refused"; code: string; reason: string };

type Incoming =
  | {
      type: "welcome";
      token: string;
      room: Room;
      scene: unknown;
      table: Frame | null;
      log: Happening[];
    }
  | ({ type: "room" } & Room)
  | ({ type: "table" } & Frame)
  | { type: "scene"; scene: unknown }
  | { type: "notice"; text: string }
  | { type: "closed"; code: string; reason: string }
  | { type: "ok"; id: number }
  | { type: "refused"; id: number; code: string; reason: string; table: Frame | null };

interface Scene {
  guide?: {
    title: string;
    entries: { term: string | null; text: string; dice: number[] | null }[];
  }[];
}

/** What the parts of a room's page share. */
interface Session {
  room: Room;
  /** When `room` was last told, by `performance.now()`. */
  told: number;
  /** When the connection was lost, if it is. Nothing counts down meanwhile. */
  lost?: number;
  info: GameInfo;
  kit: GameKit;
  scene: Scene;
  /** Send a message and return the answer. */
  ask(message: object): Promise<Answer>;
  /** Send a message, and show any refusal. True if it was accepted. */
  tell(message: object): Promise<boolean>;
  redraw(): void;
}

interface ButtonOptions {
  look?: string;
  /** Whose move it is, if not that of the seat to move. */
  seat?: number;
  /** What the button is for, if its move can change while that stays the same. */
  key?: string;
  /** Enter may press it out of habit. */
  usual?: boolean;
  /** Milliseconds for which it is deaf when it is new. */
  timeToSee?: number;
  content?: Child;
  /** Called once the move is made. */
  done?: () => void;
  "aria-label"?: string;
}

/** What the table lends to a screen. */
interface Stage<S = unknown, M = Moment> {
  session: Session;
  scene: S;
  root: HTMLElement;
  /** The moment on show. */
  now(): M;
  revealMover(): void;
  play(move: string, seat?: number): Promise<boolean>;
  /** Whether `play` would accept the move. */
  check(move: string, seat?: number): Promise<Answer>;
  button(action: Action, options?: ButtonOptions): Sketch;
}

interface GameScreen<V = View, C = Controls, A = object> {
  /** What lies on the table. */
  draw(moment: Moment<V, C, A>): Child;
  /** Act out a frame that is about to be shown. `act` adds to `acted`, and redraws. */
  animate(frame: Frame<V, C>, act: (more: Partial<A>) => void): Promise<void>;
  /** A player's score or cash, and notes, for the list of players. */
  standing(view: V, seat: number): { amount: number; words?: string; notes?: Child; out?: boolean };
  /** Show more of a player, who has been pressed in that list. */
  inspect?(seat: number): void;
  /** The piece to keep in sight, on a table too big for the screen. */
  mover?(moment: Moment<V, C, A>): Element | undefined;
  /** In place of the server's prompt. */
  prompt?(moment: Moment<V, C, A>): string | undefined;
  /** Goes in the dock, above the buttons. */
  panel?(moment: Moment<V, C, A>): Child;
  /** In place of one button for each action. */
  buttons?(moment: Moment<V, C, A>): Child;
  /** Small buttons beside Hint and Undo. */
  tools?(moment: Moment<V, C, A>): Child;
}

interface Verdict {
  label: string;
  best_label: string;
  loss: number;
  unit: "points" | "chance";
  grade: string;
  reason: string;
}

interface Mark extends Verdict {
  place: number;
  seat: number;
  round: number;
}

interface Curve {
  points: { place: number; round: number; win_chances: number[] }[];
  note: string;
}

interface Review {
  summary: string[];
  curve: Curve | null;
  marks: Mark[];
}

interface GameKit<S = unknown> {
  /** Classes for the table, by which the game's styles lay it out. */
  look: string;
  screen(stage: Stage<S>): GameScreen;
  /** Gives the server's words as this game's screen spells them. */
  speller?(scene: S): (text: string) => string;
  charts?(review: Review, scene: S): Child;
  /** The game in miniature, for the lobby. */
  preview?(scene: S): Child;
}
