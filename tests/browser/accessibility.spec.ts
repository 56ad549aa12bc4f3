import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { VIEW_NAMES, type ViewPath } from '../../web/src/views/names';
import { test } from './support/fixtures';
import { CHIP } from './support/monitor';
import { button } from './support/play';
import { choosePreference } from './support/scenery';
import { fillVenue, FOUR_BAYS } from './support/venue';

test.use({
  viewport: { width: 1280, height: 720 },
  settings: FOUR_BAYS,
  saved: { 'setup.done': true, 'setup.monitor': 'garmin-r10' },
  contextOptions: { reducedMotion: 'reduce' },
});

/** What to add to a view's path, a text that shows once all of it has loaded, and a button to press first. */
type Visit = [query: string, loaded: string | RegExp, press?: string | RegExp];

/** Each breach of WCAG 2 at levels A and AA, in words. */
async function breachesOf(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary = '' }) => `${id} at ${target.join()}: ${failureSummary}`),
    );
  });
}

test('axe-core finds no breach of WCAG 2 A or AA in any view', async ({ page, request, monitor }) => {
  // It loads over twenty pages, which takes minutes on a busy machine.
  test.slow();
  const { card, drill } = await fillVenue(request, {
    names: ['Ann', 'Bob', 'Cy', 'Di', 'Ed'],
    event: 'Week 1',
    holes: [1, 2, 3],
  });
  monitor.hit(CHIP);
  // The scene is slow to draw in software, and axe-core cannot look into it.
  await choosePreference(page, 'quality', 'low');
  const visits: Record<ViewPath, Visit[]> = {
    '/': [['?bay=2', /Hole 2.*SI 5/]],
    '/tiles': [['', '30.0']],
    '/remote': [
      ['', /30\.0.*Plays/],
      ['?tab=player', 'Ball in use'],
      ['?tab=conditions', 'Firmness'],
      ['?bay=2', /Hole 2.*SI 5/],
      ['?bay=2&tab=map', 'Best: '],
    ],
    '/overlay': [['', '30.0']],
    '/history': [
      ['?player=Ann', /Within reach.*\d/],
      [`?player=Bob&round=${card}`, 'Costliest strokes'],
      ['?player=Bob', 'Move to player', /^Edit the session/],
    ],
    '/compare': [['?a.player=Ann&a.club=DR&b.player=Ann&b.club=W3', 'Differences']],
    '/report': [['?player=Ann', 'Where they landed']],
    '/players': [['?player=Ann', /Handicap.*cards/]],
    '/practice': [
      ['?player=Ann', /Heron Marsh/],
      [`?player=Ann&drill=${drill}`, 'By distance'],
    ],
    '/wall': [['', /Bob/]],
    '/desk': [['', 'Resume']],
    '/events': [
      ['', 'Bob'],
      ['?season=Winter', 'Wins'],
    ],
    '/doctor': [['', 'Test monitor']],
    '/settings': [['', 'Back up now']],
    '/setup': [
      ['', 'Garmin R10'],
      ['?step=connect', 'Shot received'],
      ['?step=player', 'Altitude'],
      ['?step=phone', 'Let other devices in'],
    ],
  };
  for (const path of Object.keys(VIEW_NAMES) as ViewPath[])
    for (const [query, loaded, press] of visits[path]) {
      await page.goto(path + query);
      if (press) await button(page, press).first().click();
      await expect(page.locator('body')).toContainText(loaded);
      expect.soft(await breachesOf(page), path + query).toEqual([]);
    }
});
