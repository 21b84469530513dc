export type Album = 'effects' | 'tune';

export interface Takes {
  readonly sampleRate: number;
  readonly tracks: (readonly [name: string, samples: Float32Array<ArrayBuffer>])[];
}

/** Has an album synthesised by a worker, so that play never waits for it. Rejects if offline. */
export async function record(album: Album): Promise<Map<string, AudioBuffer>> {
  const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });
  const { sampleRate, tracks } = await new Promise<Takes>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Takes>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The ${album} could not be made`));
    };
    worker.postMessage(album);
  }).finally(() => worker.terminate());

  return new Map(
    tracks.map(([name, samples]) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      return [name, buffer];
    }),
  );
}
