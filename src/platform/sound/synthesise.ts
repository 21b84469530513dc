import type { Timbre } from './synth';

export interface Order {
  readonly timbre: Timbre;
  /** Which arrangement of the tune. Without it, the effects. */
  readonly tier?: number;
}

export interface Rendered {
  readonly sampleRate: number;
  readonly tracks: (readonly [name: string, samples: Float32Array<ArrayBuffer>])[];
}

/** Has a worker make the sounds, so that play never waits for them. Rejects if offline. */
export async function synthesise(order: Order): Promise<Map<string, AudioBuffer>> {
  const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });
  const { sampleRate, tracks } = await new Promise<Rendered>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Rendered>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error('The sounds could not be made'));
    };
    worker.postMessage(order);
  }).finally(() => worker.terminate());

  return new Map(
    tracks.map(([name, samples]) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      return [name, buffer];
    }),
  );
}
