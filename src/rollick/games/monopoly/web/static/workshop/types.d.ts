// The shapes of the workshop's routes. Every field of a draft is text, as it was typed.

type RowField = "type" | "name" | "group" | "price" | "rent" | "house_cost" | "tax" | "deck";
type DraftRow = { id: number } & Record<RowField, string>;
type DraftSetting = "name" | "currency" | "jail_fine" | "houses" | "hotels";

interface Draft extends Record<DraftSetting, string> {
  edition: string;
  rows: DraftRow[];
  groups: { name: string; colour: string }[];
  decks: DraftDeck[] | null;
  rules: Record<string, RuleValue>;
  words?: Record<string, string>;
}

type CardFigure = "amount" | "cell" | "steps" | "multiplier" | "per_house" | "per_hotel";
/** Its `cell` is a row's id, or else the text of a file that names no row. */
type DraftCard = { effect: string; text?: string } & Partial<Record<CardFigure, string | number>>;

interface DraftDeck {
  name: string;
  cards: DraftCard[];
}

interface Effect {
  effect: string;
  label: string;
  fields: CardFigure[];
}

/** A moment at which the draft is kept, to compare with. */
type Milestone = "opened" | "reported" | "unbalanced" | "balanced";

/** What the page shares with its dialogs. */
interface Workbench {
  history: import("./history.js").History;
  edition: Edition;
  faults: Remark[];
  figures: Figures | undefined;
}

interface FileSheet {
  grid: string[][];
  lines: number[];
  header_rows: number[];
  columns: (string | null)[];
  meanings: Record<string, string>;
  in_doubt: boolean;
  summary: string;
  faults: string[];
}

interface Opened {
  draft: Draft | null;
  notes: string[];
  sound: boolean;
  sheet: FileSheet | null;
}

interface Compared {
  answer: string;
  games: number;
  facts: [string, string, string, boolean][];
  warnings: Remark[];
}

interface CellType {
  type: string;
  label: string;
  fields: RowField[];
  rent_help: string;
  example: DraftRow;
}

interface Edition {
  title: string;
  summary: string;
  seats: number[];
  rules: Rule[];
  types: CellType[];
  decks: string[];
  effects: Effect[];
  usual: Record<DraftSetting, string>;
  boards: Record<string, string>;
}

interface Remark {
  text: string;
  cell: number | null;
  key?: string | null;
  route?: (string | number)[];
}

interface Figures {
  scene: BoardScene;
  landing: number[];
  odds: string[];
  paybacks: string[];
  spread: string;
  groups: Draft["groups"];
  cards: [string, string[]][];
  rows: DraftRow[];
  decks: DraftDeck[];
}

interface Appraisal {
  faults: Remark[];
  warnings: Remark[];
  figures: Figures | null;
}

interface Balanced {
  rows: DraftRow[];
  changes: {
    cell: number;
    name: string;
    figure: string;
    before: number | number[];
    after: number | number[];
  }[];
  facts: [string, string, string][];
  notes: string[];
  warnings: Remark[];
}

interface SimulationStatus<T> {
  progress: number;
  result: T | null;
  failure: string | null;
}
