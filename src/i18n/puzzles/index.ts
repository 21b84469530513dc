import { wordsFrom } from '../in-language';
import { en } from './en';
import { zh } from './zh';

export const words = wordsFrom({ en, zh });
