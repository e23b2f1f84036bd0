interface BoardCell {
  kind: string;
  picture: import("../../js/icons.js").IconName;
  name: string;
  group: string;
  colour: string | null;
  figure: string | null;
  deck: string;
  deed: [string, string][] | null;
}

interface BoardScene {
  name: string;
  /** An amount, with # for its digits. */
  money: string;
  hotel: number | null;
  assets_decide: boolean;
  decks: string[];
  cells: BoardCell[];
  /** What happens on each kind of cell that is not land. */
  about: Record<string, string>;
  /** In the board's own name for its jail. */
  in_jail: string;
  jail_card: string;
}

interface Holding {
  owner: number;
  houses: number;
  mortgaged: boolean;
}

interface Goods {
  cells: number[];
  cash: number;
  cards: number;
}

interface MonopolyView extends View {
  players: {
    name: string;
    cash: number;
    assets: number;
    position: number;
    jailed: boolean;
    jail_cards: number;
    turns_to_miss: number;
    bankrupt: boolean;
  }[];
  deeds: Record<string, Holding>;
  round: number;
  last_round: number | null;
  pot: number;
  turn: number | null;
  phase: string;
  dice: number[];
  bank: { houses: number; hotels: number } | null;
  auction: {
    lot: string;
    cell: number;
    bid: number;
    bidder: number | null;
    bidders: number[];
    least: number | null;
  } | null;
  offer: { from: number; to: number; give: Goods; get: Goods } | null;
  received: number | null;
}

/** What one seat can do with its property. */
interface Desk {
  /** Why a waiting seat can do nothing just now. */
  reason?: string | null;
  land: Record<string, Action[]>;
  trade: { reason: string | null; tradable: number[][] } | null;
}

interface MonopolyControls extends Controls, Desk {
  rents: Record<string, string>;
  counter_refusal?: string | null;
  interest: { from: number; to: number } | null;
}

interface MonopolyActs {
  dice: number[];
  /** Told on the felt, in place of the story. */
  event: Happening;
  walked: Record<number, number>;
  walker: number;
}

type MonopolyMoment = Moment<MonopolyView, MonopolyControls, MonopolyActs>;

interface MonopolyReview extends Review {
  players: {
    name: string;
    assets: number[];
    rent_collected: number;
    rent_paid: number;
    luck: number;
    play: number;
  }[];
  first_round: number;
  turning_points: { round: number; seat: number; text: string }[];
}
type MonopolyStage = Stage<BoardScene, MonopolyMoment>;

interface Happening {
  proposer?: number;
  start?: number;
  cell?: number;
  backwards?: boolean;
}
