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
export const onIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** On iOS an installed game may not match the media query, but has a flag of Apple's own. */
export const isInstalled = (): boolean =>
  (navigator as { standalone?: boolean }).standalone === true ||
  matchMedia('(display-mode: standalone)').matches;

/**
 * From version 26, Safari keeps Share in its ··· menu, and asks whether to open as a web app. It
 * also says that it is on iOS 18 for good, so only its own version tells.
 */
export const isSafari26 = (): boolean =>
  Number(/Version\/(\d+)/.exec(navigator.userAgent)?.[1]) >= 26;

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
      if (!isSecureContext || isInstalled()) return null;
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
