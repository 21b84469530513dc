import './editor.css';
import { signal } from '@preact/signals';
import type { Navigator } from '../../app/navigator';
import type { Setup } from '../../core/replay';
import { isShape, SHAPES, type Shape } from '../../core/shape';
import { LIMITS } from '../../data/limits';
import { t } from '../../i18n/language';
import { Button } from '../../ui/button';
import type { Dialog } from '../../ui/dialog';
import { Choices, Complaint } from '../../ui/fields';
import { notify } from '../../ui/notices';
import { pasteDialog } from '../../ui/paste';
import { shareDialog } from '../../ui/share';
import { cellsOf, colourOf, PaintGrid, paintName, rowsOf } from './paint-grid';

const letters = (text: string): string => text.toUpperCase().replace(/[\s,]/g, '');

export function editorDialog(
  start: Setup,
  navigator: Navigator,
  play: (setup: Setup) => unknown,
): Dialog {
  const cells = signal(cellsOf(start.rows));
  const fields = { queue: signal(start.queue), hold: signal<string>(start.hold ?? '') };
  const [paint, complaint] = [signal('X'), signal('')];

  const withSetup = (use: (setup: Setup) => unknown) => () => {
    const [queue, hold] = [letters(fields.queue.value), letters(fields.hold.value)];
    const stray = [...queue, ...hold].find((letter) => !isShape(letter));
    complaint.value = stray ? t.practice.badQueue(stray) : '';
    return stray ?? use({ rows: rowsOf(cells.value), queue, hold: (hold as Shape) || null });
  };
  // Going on with the same game keeps its undo.
  const apply = withSetup((setup) =>
    JSON.stringify(setup) === JSON.stringify(start) ? navigator.dismiss() : play(setup),
  );
  const share = withSetup(async (setup) => {
    const { FUMEN_ROWS, writeFumen } = await import('../../data/fumen');
    if (setup.rows.length > FUMEN_ROWS) notify(t.practice.tooTall);
    else navigator.show(shareDialog({ label: t.share.board, text: writeFumen(setup) }));
  });
  const askForFumen = () => {
    const { import: title, paste: prompt, open: accept } = t.practice;
    navigator.show(
      pasteDialog({ title, prompt, accept }, (text) => navigator.go({ name: 'fumen', text })),
    );
  };
  const field = (name: 'queue' | 'hold', maxLength: number) => (
    <label class={`field ${name}`}>
      {t.practice[name]}
      <input
        type="text"
        value={fields[name]}
        maxLength={maxLength}
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget }) => (fields[name].value = currentTarget.value)}
      />
    </label>
  );

  const View = () => (
    <>
      <div class="canvas-area">
        <PaintGrid cells={cells} paint={paint.value} />
        <Choices
          class="swatches"
          label={t.practice.paint}
          values={['X', ...SHAPES]}
          value={paint.value}
          nameOf={(paint) => [<i style={colourOf(paint)} />, paintName(paint)]}
          onChange={(chosen) => (paint.value = chosen)}
        />
      </div>
      <div class="tools">
        <div class="row">{[field('queue', LIMITS.queue), field('hold', 1)]}</div>
        <Complaint>{complaint.value}</Complaint>
        <div class="row">
          <Button label={t.practice.wipe} onClick={() => (cells.value = cellsOf([]))} />
          <Button label={t.practice.import} onClick={askForFumen} />
          <Button label={t.practice.export} onClick={share} />
        </div>
        <Button class="primary" label={t.practice.apply} onClick={apply} />
      </div>
    </>
  );
  return { name: 'editor', title: () => t.practice.edit, View };
}
