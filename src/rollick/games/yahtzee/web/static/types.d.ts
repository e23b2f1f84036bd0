interface Box {
  title: string;
  help: string;
  text: string;
  dice: number[];
}

interface YahtzeeScene {
  name: string;
  dice: number;
  rolls: number;
  highest_total: number;
  boxes: (Box & { box: string; upper: boolean })[];
  upper_target: number;
  upper_bonus: number;
}

interface YahtzeeView extends View {
  players: {
    name: string;
    boxes: Record<string, number>;
    upper_total: number;
    upper_bonus: number;
    yahtzee_bonus: number;
    total: number;
  }[];
  dice: number[];
  kept: number[];
  rerolls: number;
  offers: Record<string, { points: number; bonus: number }>;
}

interface YahtzeeControls extends Controls {
  keeps: string[];
  scores: Record<string, Action>;
}

interface YahtzeeActs {
  rolled: Frame<YahtzeeView>;
}

type YahtzeeMoment = Moment<YahtzeeView, YahtzeeControls, YahtzeeActs>;

interface YahtzeeReview extends Review {
  players: {
    name: string;
    score: number;
    expected: number;
    /** Rounded as the summary has them. */
    shown: { luck: number; mistakes: number; stand_in: number };
    outlook: number[];
    decisions: {
      round: number;
      dice: number[];
      label: string;
      best_label: string;
      loss: number;
      grade: string;
    }[];
  }[];
}

interface DuelScene {
  dice: number;
  boxes: Box[];
}

interface DuelView extends View {
  players: {
    name: string;
    rolls: number[][];
    rolled: number;
    points: Record<string, number>;
    total: number;
  }[];
}

interface DuelReview extends Review {
  players: { name: string; luck: number }[];
}
