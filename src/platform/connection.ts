import ReconnectingWebSocket from 'partysocket/ws';
import type { Socket, SocketListener } from '../live/relay-client';

/** The relay that the build names, or else the one beside the page. */
function relayAddress(): string {
  const beside = new URL('relay/', location.href).href;
  // Safari 16.4 refuses an http: address for a WebSocket.
  return (import.meta.env.BITFALL_RELAY as string) || beside.replace(/^http/, 'ws');
}

/** Opens a socket to the relay, which tries again for as long as it is not closed. */
export function connect(listener: SocketListener): Socket {
  const socket = new ReconnectingWebSocket(() => relayAddress() + listener.path(), [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 2000,
    // The relay must hear `hello` first, and the room sends again whatever was missed.
    maxEnqueuedMessages: 0,
  });
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => listener.onOpen();
  socket.onclose = ({ code }) => listener.onClose(code);
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
    listener.onMessage(typeof data === 'string' ? data : new Uint8Array(data));
  return socket;
}
