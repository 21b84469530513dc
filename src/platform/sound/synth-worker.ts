import { EFFECTS } from './effects';
import { render, SAMPLE_RATE } from './synth';
import type { Order, Rendered } from './synthesise';
import { tuneAt } from './tune';

self.onmessage = ({ data: { timbre, tier } }: MessageEvent<Order>) => {
  const scores = Object.entries(tier === undefined ? EFFECTS : { tune: tuneAt(tier) });
  const tracks = scores.map(([name, voices]) => [name, render(voices, timbre)] as const);
  const rendered: Rendered = { sampleRate: SAMPLE_RATE, tracks };
  self.postMessage(rendered, { transfer: tracks.map(([, samples]) => samples.buffer) });
};
