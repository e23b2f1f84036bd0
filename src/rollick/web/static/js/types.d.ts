// The shapes of docs/web-protocol.md, and the contract between the table and a game's screen.

type Child = Node | string | number | false | null | undefined | Child[];
type RuleValue = boolean | number | string | null;

interface Rule {
  key: string;
  kind: "number" | "switch" | "bonus" | "choice";
  default: RuleValue;
  help: string;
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
  rules: Rule[];
}

interface Seat {
  name: string;
  bot: string | null;
  stand_in: string | null;
  open: boolean;
  present: boolean;
  yours: boolean;
}

interface Room {
  id: string;
  link: string | null;
  game: string;
  started: boolean;
  host: boolean;
  seats: Seat[];
  watchers: number;
  rules: Record<string, RuleValue>;
  hints: boolean;
  pace: string;
  rematch: string | null;
}

interface Action {
  move: string;
  label: string;
  reason: string | null;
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
}

/** `kind` says which of the other fields it has. */
interface Happening {
  kind: string;
  text: string;
  seat?: number;
  dice?: number[];
  start?: number;
  cell?: number;
  backwards?: boolean;
  spin?: number;
}

interface Frame<V = View, C = Controls> {
  version: number;
  view: V;
  controls: C;
  undo: number | null;
  events?: Happening[];
}

/** A frame on show. It is `mine` when this device is to move. */
interface Moment<V = View, C = Controls> extends Frame<V, C> {
  mine: boolean;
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
  | { type: "closed"; code: string; reason: string }
  | { type: "ok"; id: number }
  | { type: "refused"; id: number; code: string; reason: string; table: Frame | null };

/** What the parts of a room's page share. */
interface Session {
  room: Room;
  info: GameInfo;
  scene: unknown;
  /** Send a message and return the answer. */
  ask(message: object): Promise<Answer>;
  /** Send a message, and show any refusal. True if it was accepted. */
  tell(message: object): Promise<boolean>;
}

/** What the table lends to a screen. */
interface Stage<S = unknown> {
  session: Session;
  scene: S;
  /** Says whose move it is. The screen chooses where it goes. */
  dock: HTMLElement;
  play(move: string): Promise<boolean>;
  button(action: Action, style?: string, key?: string): HTMLButtonElement;
  redraw(): void;
}

interface GameScreen<V = View, C = Controls> {
  root: HTMLElement;
  show(moment: Moment<V, C>): void;
  /** Act out the events of a frame that is about to be shown. */
  animate(frame: Frame<V, C>): Promise<void>;
  /** A player's score or cash, and notes, for the list of players. */
  standing(view: V, seat: number): { amount: number; words?: string; notes?: Child; out?: boolean };
  /** Goes in the dock, above the buttons. */
  panel?(moment: Moment<V, C>): Child;
  /** In place of one button for each action. */
  buttons?(moment: Moment<V, C>): Child;
  /** Small buttons beside Hint and Undo. */
  tools?(moment: Moment<V, C>): Child;
  /** The server's words as this screen spells them. */
  spell?(text: string): string;
}

interface Review {
  summary: string[];
}

interface GameKit<S = unknown> {
  screen(stage: Stage<S>): GameScreen;
  charts(review: Review, scene: S): Child;
  /** The game in miniature, for the lobby. */
  preview?(scene: S): HTMLElement;
  art(): Element;
}
