/**
 * Whether the player has touched the page or pressed a key. Before that, browsers refuse sound and
 * vibration with a warning. One that cannot say is simply tried.
 */
export const hasBeenTouched = (): boolean => navigator.userActivation?.hasBeenActive ?? true;
