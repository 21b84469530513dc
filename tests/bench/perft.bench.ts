// Perft by the move generator and by a plain search, back to back. An argument sets the deepest run:
//   npx tsx tests/bench/perft.bench.ts 7
import { perft } from '../unit/bot/perft';
import { plainPerft } from './plain-perft';

const QUEUE = 'IOLJSZT';
const PLAIN_DEPTH = 5;
const LEAST_RATIO = 10;

function measure(name: string, count: (queue: string) => number, depth: number) {
  count(QUEUE.slice(0, 4));
  const before = process.cpuUsage();
  const leaves = count(QUEUE.slice(0, depth));
  const { user, system } = process.cpuUsage(before);
  const rate = leaves / (user + system);
  const seconds = ((user + system) / 1e6).toFixed(2);
  console.log(
    `${name}, depth ${depth}: ${leaves} leaves in ${seconds} s of CPU, ${rate.toFixed(2)} million a second`,
  );
  return { leaves, rate };
}

const plain = measure('Plain search', plainPerft, PLAIN_DEPTH);
const ours = measure('Generator', perft, PLAIN_DEPTH);
console.log(`The generator is ${(ours.rate / plain.rate).toFixed(0)} times as fast.`);
for (let depth = PLAIN_DEPTH + 1; depth <= Number(process.argv[2] ?? 6); depth++) {
  measure('Generator', perft, depth);
}

if (ours.leaves !== plain.leaves) throw new Error('The two searches disagree.');
if (ours.rate < LEAST_RATIO * plain.rate) throw new Error(`The target is ${LEAST_RATIO} times.`);
