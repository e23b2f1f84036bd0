// The shapes of the workshop's routes. Every field of a draft is text, as it was typed.

type RowField = "type" | "name" | "group" | "price" | "rent" | "house_cost" | "tax" | "deck";
type DraftRow = { id: number } & Record<RowField, string>;
type DraftSetting = "name" | "currency" | "jail_fine" | "houses" | "hotels";

interface Draft extends Record<DraftSetting, string> {
  edition: string;
  rows: DraftRow[];
  groups: { name: string; colour: string }[];
  decks: { name: string }[] | null;
  rules: Record<string, RuleValue>;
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
}

interface Remark {
  text: string;
  cell: number | null;
  key?: string | null;
}

interface Figures {
  scene: BoardScene;
  landing: number[];
  odds: string[];
  paybacks: string[];
  spread: string;
  groups: Draft["groups"];
  cards: [string, string[]][];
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
