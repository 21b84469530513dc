import type { ModeId } from '../../core/variants';

const board = (text: string): string[] => text.split(' ');

export const LOGO = board('..I L.I LOT');
export const PUZZLE = board('..TTT..... ...T...... XX....XXXX XXX.XXXXXX');
export const FRIENDS = board('J........Z JJ......ZZ JJJ....ZZZ');

/** The modes that the title lists, in order, each with a board that is typical of it. */
export const MODE_PICTURES: Partial<Record<ModeId, string[]>> = {
  marathon: board('....SS.. ...SS... ........ T....... TT....OO TL.S..OO LLSSZZII'),
  sprint: board('.......I .......I .......I OOJJJLLI OOZZJTL. SSSZZTL. ISSOOTT.'),
  dig: board('...JJJ.. .....J.. ........ XXXXX.XX XX.XXXXX XXXXXX.X X.XXXXXX'),
  cascade: board('...LLL.. ...L.... SS..S.S. XXX...XX ..SS.S.S O.OO..O.'),
  ultra: board('..TTT... ...T.... ........ JJ...... J...SSOO JZ.SSIOO'),
  versus: board('......Z. .....ZZO .....XX. L....X.X LL...X.X JJO..X.X'),
  daily: board('...OO... ...OO... ........ ........ I......L IJ..SSLL IJJSSTTT'),
  zen: board('...T.... ..TTT... ........ ........ ......J. IIII.JJJ'),
  classic: board('....L... ....L... ....LL.. ........ OO...... OOZZ...T IIIZZ.TT'),
  practice: board('...SS... ..SS.... ........ XX....XX XX...XXX XXX.XXXX'),
};
