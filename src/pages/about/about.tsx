import './about.css';
import type { ComponentChildren } from 'preact';
import { keyNames } from '../../app/store';
import { CONTROLS } from '../../core/controls';
import { t } from '../../i18n/language';
import type { Dialog } from '../../ui/dialog';
import { Keycaps } from '../../ui/fields';

const Table = ({ rows }: { rows: ComponentChildren[][] }) => (
  <dl class="table">{rows.flatMap(([term, sense]) => [<dt>{term}</dt>, <dd>{sense}</dd>])}</dl>
);

export const aboutDialog: Dialog = {
  name: 'about',
  title: () => t.about.title,
  View: () => (
    // It takes the focus so that keys can scroll it.
    <div class="prose" tabIndex={0} role="group" aria-label="Bitfall">
      <h3>{t.about.touch}</h3>
      <Table rows={t.about.gestures.map((row) => row.toReversed())} />
      <h3>{t.about.keys}</h3>
      <Table rows={CONTROLS.map((key) => [t.controls[key], <Keycaps names={keyNames(key)} />])} />
      <h3>{t.about.gamepad}</h3>
      <p>{t.about.pad}</p>
      <h3>{t.about.credits}</h3>
      <p>{t.about.credit}</p>
      <p class="note">{t.about.privacy}</p>
    </div>
  ),
};
