/** What the bot cares about. `tests/bench/tune-bot.ts` prints this table. */
export const WEIGHTS = {
  // The stack that a move leaves. Each is multiplied by its measure in `evaluate`.
  height: -10,
  overHalf: -30,
  nearTop: -200,
  holes: -60,
  holedRows: -180,
  overhangs: -40,
  burial: -15,
  edges: -10,
  steps: -15,
  cliffs: -5,
  wellDepth: 35,
  wellAtWall: -10,
  emptySlot: 40,
  singleSlot: 130,
  doubleSlot: 300,
  // What is kept in hand.
  backToBack: 90,
  heldT: 30,
  heldI: 20,
  // What a move does.
  sent: 110,
  burn: -90,
  burnedLines: -50,
  quad: 0,
  spinLines: 20,
  miniSpin: -150,
  wastedT: -120,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** A beginner's taste: a low, flat stack, and any line is a good line. */
export const PLAIN_WEIGHTS: Weights = {
  ...WEIGHTS,
  wellDepth: 0,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  backToBack: 0,
  sent: 0,
  burn: 0,
  burnedLines: 40,
  wastedT: 0,
};
