import { EFFECTS } from './effects';
import type { Album, Takes } from './studio';
import { render, SAMPLE_RATE } from './synth';
import { TUNE } from './tune';

self.onmessage = ({ data: album }: MessageEvent<Album>) => {
  const scores = Object.entries(album === 'tune' ? { tune: TUNE } : EFFECTS);
  const tracks = scores.map(([name, voices]) => [name, render(voices)] as const);
  const takes: Takes = { sampleRate: SAMPLE_RATE, tracks };
  self.postMessage(takes, { transfer: tracks.map(([, samples]) => samples.buffer) });
};
