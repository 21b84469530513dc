import { expect } from '@playwright/test';
import { linkTo, sample, upload } from './files';
import { topOut } from './placer';

/** Visits every screen in the words of catalogue `t`, from the title, and calls `look` on each. */
export async function tour(game, t, look) {
  const inMenu = async (name, title, more = () => {}) => {
    await game.enter(name, title);
    await look(title);
    await more();
    await game.click(t.close);
  };

  await game.enter(t.settings.title);
  await game.set(t.settings.page, t.settings.pages.data);
  const backup = { ...JSON.parse(sample('backup.txt')), settings: {} };
  await upload(game, t.settings.import, JSON.stringify(backup));
  await game.sees(game.notices.getByText(t.settings.imported(4)));
  for (const section of Object.values(t.settings.pages).toReversed()) {
    await game.set(t.settings.page, section);
    await look(section);
  }
  await game.set(t.settings.touch, t.settings.touchWays.keypad);
  await game.click(t.lesson.title);
  await expect(game.button(t.lesson.skip)).toBeVisible();
  await look('lesson');
  await game.click(t.lesson.skip);

  await game.set(t.title.mode, t.modes.daily.name);
  await look('title');
  await inMenu(t.title.unfinished, t.title.unfinished);
  await inMenu(t.about.title, t.about.title);
  await inMenu(t.records.title, t.records.title, () => inMenu(t.records.open, t.records.open));

  await game.set(t.title.mode, t.modes.practice.name);
  await game.click(t.title.play);
  await game.until({ mode: 'practice' });
  await look('Practice, with the keypad');
  await inMenu(t.practice.edit, t.practice.edit);

  await game.open('?mode=marathon&seed=1');
  await inPause(game, t, look);
  await topOut(game);
  await game.sees(game.top.getByRole('img', { name: t.result.chart(t.stats.score) }));
  await look('result');
  await inMenu(t.result.share, t.share.title);

  await game.page.goto(linkTo('versus'));
  await game.until({ phase: 'replay' });
  await game.click(t.replay.next);
  await look('replay');
}

async function inPause(game, t, look) {
  await game.enter(t.controls.pause, t.pause.title);
  await look('pause');
  await game.click(t.pause.continue);
  await game.until({ phase: 'playing' });
}
