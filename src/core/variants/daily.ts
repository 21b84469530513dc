import type { Variant } from '../variant';
import { ultra } from './ultra';

export const daily: Variant = { ...ultra, daily: true };
