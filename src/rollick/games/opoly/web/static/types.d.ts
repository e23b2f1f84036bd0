interface OpolyScene {
  size: number;
  doubling: number[];
  setback: { cell: number; steps: number };
  lap: number;
  goal: number;
  spinner: number[];
}

interface OpolyView extends View {
  players: { name: string; position: number; reward: number }[];
}

interface OpolyReview extends Review {
  players: { name: string; rewards: number[] }[];
}

interface OpolyActs {
  position: number;
  turns: number;
}

interface Happening {
  spin?: number;
}
