import { vi } from 'vitest';

/** Dispatches an event with these fields, read-only ones included, at its `timeStamp` or at `now`. */
export function fire(target, type, { now, ...fields } = {}) {
  vi.spyOn(performance, 'now').mockReturnValue(now ?? fields.timeStamp ?? 0);
  const event = new Event(type, { cancelable: true });
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  target.dispatchEvent(event);
  return event;
}

/** Buttons that write down what they are sent, as "+left" and "-left". */
export function recorder() {
  const sent = [];
  return {
    sent,
    press: (control) => sent.push(`+${control}`),
    release: (control) => sent.push(`-${control}`),
  };
}
