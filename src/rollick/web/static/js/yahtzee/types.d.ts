interface YahtzeeScene {
  dice: number;
  boxes: { box: string; title: string; upper: boolean }[];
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
  offers: Record<string, { points: number; bonus: number }>;
}

interface YahtzeeControls extends Controls {
  keeps: string[];
  scores: Record<string, Action>;
}

interface YahtzeeReview extends Review {
  players: {
    name: string;
    score: number;
    expected: number;
    luck: number;
    mistakes: number;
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
  combinations: string[];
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
