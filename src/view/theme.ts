import type { Colour } from '../core/shape';

export type Brush = CanvasRenderingContext2D;
export type Palette = Readonly<Record<Colour, string>>;

/** Each of these is also a CSS variable of the same name, for the menus and the HUD. */
export interface Colours {
  /** Behind everything, and the body of the keypad. */
  readonly page: string;
  /** Behind the well, the HUD and the menus. */
  readonly screen: string;
  readonly panel: string;
  readonly raised: string;
  readonly text: string;
  readonly dim: string;
  readonly accent: string;
  readonly onAccent: string;
  readonly danger: string;
  readonly key: string;
  readonly onKey: string;
  readonly well: string;
  readonly flash: string;
  /** The colour-blind marks on blocks. */
  readonly mark: string;
}

/** Colours are `#rrggbb`. Painters work in device pixels, on a cell whose top left is the origin. */
export interface Theme {
  readonly scheme: 'dark' | 'light';
  readonly font: string;
  /** 1 for fully rounded corners on panels and buttons, 0 for square ones. */
  readonly roundness: number;
  readonly colours: Colours;
  readonly blocks: Palette;
  /** In Classic each shape keeps the hue that it had in the original. */
  readonly classicBlocks?: Palette;
  /** The rim round the well, if it has one. */
  readonly wall?: string;
  paintBlock(brush: Brush, size: number, colour: string): void;
  paintGhost(brush: Brush, size: number, colour: string): void;
  paintEmpty(brush: Brush, size: number): void;
}

/** A length as a share of the cell, in whole pixels so that edges stay crisp. */
export const share = (size: number, part: number): number => Math.max(1, Math.round(size * part));

/** Fills a square `inset` pixels inside the cell. */
export function fillSquare(brush: Brush, size: number, inset: number, colour: string): void {
  brush.fillStyle = colour;
  brush.fillRect(inset, inset, size - 2 * inset, size - 2 * inset);
}

/** Outlines a square whose outer edge is `inset` pixels inside the cell. */
export function outline(
  brush: Brush,
  size: number,
  line: { inset: number; width: number; colour: string; radius?: number },
): void {
  const edge = line.inset + line.width / 2;
  brush.strokeStyle = line.colour;
  brush.lineWidth = line.width;
  brush.beginPath();
  brush.roundRect(edge, edge, size - 2 * edge, size - 2 * edge, line.radius ?? 0);
  brush.stroke();
}
