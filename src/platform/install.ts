export interface Install {
  /** By the browser's own prompt, by iOS's Add to Home Screen, or not at all. */
  way(): 'prompt' | 'ios' | null;
  /** Shows the browser's prompt, and settles when it closes. Call it from a tap or a key press. */
  prompt(): Promise<void>;
}

/** Chromium's `beforeinstallprompt`, which is in no standard. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const onIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Call it at start-up: the browser makes its offer once, soon after the page loads. */
export function watchInstall(): Install {
  let offer: InstallOffer | null = null;
  addEventListener('beforeinstallprompt', (event) => {
    // Otherwise Android slides a banner over the game at a moment of its own choosing.
    event.preventDefault();
    offer = event as InstallOffer;
  });
  addEventListener('appinstalled', () => (offer = null));

  return {
    way() {
      // Over plain http an icon could be added, but it would not work offline.
      if (!isSecureContext || matchMedia('(display-mode: standalone)').matches) return null;
      if (offer) return 'prompt';
      return onIos() ? 'ios' : null;
    },
    async prompt() {
      // An offer can be shown only once.
      const spent = offer;
      offer = null;
      await spent?.prompt();
    },
  };
}
