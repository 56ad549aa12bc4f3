import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import type { Course } from '../../web/src/model/course';
import { forgiveFailedRequests, open, test } from './support/fixtures';
import { addCourse, button, call } from './support/play';

test.use({ viewport: { width: 1280, height: 720 } });

const getCourse = (request: APIRequestContext, id: string) => call<Course>(request, 'GET', `courses/${id}`);
const select = (page: Page, label: string, option: string | { index: number }) =>
  page.getByLabel(label, { exact: true }).selectOption(typeof option === 'string' ? { label: option } : option);
const tap = (page: Page, x: number, y: number) => page.getByRole('application').click({ position: { x, y } });

async function openEditor(page: Page, course: RegExp) {
  await open(page, '/remote');
  await button(page, 'Play').click();
  await button(page, course).click();
  await button(page, 'Edit the map').click();
}

test('a course is edited on its map, saved, downloaded and taken back', async ({ page, request }) => {
  const id = await addCourse(request);
  const before = await getCourse(request, id);
  await openEditor(page, /^Pitch /);

  await button(page, 'Add trees').click();
  await button(page, 'Pine').click();
  await tap(page, 400, 200);
  await tap(page, 400, 300);
  await button(page, 'Remove trees').click();
  await tap(page, 400, 200);
  await button(page, 'Draw a hole').click();
  await tap(page, 340, 330);
  await tap(page, 340, 180);
  await button(page, 'Finish the hole').click();
  await select(page, 'Par', '5');
  await button(page, 'Undo').click();

  await select(page, 'Hole', { index: 1 });
  await select(page, 'Par', '4');
  await select(page, 'Stroke index', '7');
  await button(page, 'Pin of hole 1').press('Shift+ArrowRight');
  const tee = button(page, /^Tee 1 of hole 1|tee of hole 1/);
  await tee.hover();
  await page.mouse.down();
  const { x = 0, y = 0 } = (await tee.boundingBox()) ?? {};
  await page.mouse.move(x + 22, y + 62, { steps: 4 });
  await page.mouse.up();
  await select(page, 'Number', '2');
  await page.getByLabel('Name of the course').fill('<i>Putt</i>');

  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await button(page, 'Save').dblclick();
  await expect(page.getByText('Saved <i>Putt</i>.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText(/green/);
  const after = await getCourse(request, id);
  expect(after.revision).toBe(before.revision + 1);
  expect(after.trees.map(({ kind }) => kind)).toEqual(['pine']);
  expect(after.holes.map(({ par }) => par)).toEqual([3, 4, 3]);
  const [was, is] = [before.holes[0], after.holes[1]];
  expect(is?.stroke_index).toBe(7);
  expect(is?.pin[0]).toBeCloseTo((was?.pin[0] ?? 0) + 5, 1);
  expect(is?.tees[0]?.pos[2]).toBeGreaterThan((was?.tees[0]?.pos[2] ?? 0) + 5);

  const downloading = page.waitForEvent('download');
  await button(page, 'Download the course file').click();
  const file = JSON.parse(await readFile(await (await downloading).path(), 'utf8')) as object;
  expect(await call(request, 'POST', 'courses', file)).toMatchObject({ par: 10, trees: 1 });

  await button(page, 'Undo last save').click();
  await button(page, 'Undo last save? Tap again').click();
  await expect(page.getByText('Took back the last save of Pitch.')).toBeVisible();
  await button(page, 'Done').click();
  await expect(button(page, /^Pitch /)).toContainText('2 holes · Par 6');
});

test('a refused save keeps the changes, which can be saved as a copy', async ({ page, request, faults }) => {
  const id = await addCourse(request);
  await call(request, 'PATCH', `courses/${id}`, { add_trees: [{ at: [-500, 0] }] });
  await openEditor(page, /^Pitch /);
  await select(page, 'Hole', { index: 2 });
  await button(page, 'Remove the hole').click();
  await call(request, 'PATCH', `courses/${id}`, { remove_trees: [0] });

  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText(/Not saved, and your changes are still here.*has changed/);
  await button(page, 'Save as a copy').click();
  await expect(page.getByText(/^Saved a copy/)).toBeVisible();
  await button(page, 'Done').click();
  await expect(page.getByRole('button', { name: /^Pitch /, pressed: true })).toContainText('1 hole');
  expect((await getCourse(request, id)).holes).toHaveLength(2);
  forgiveFailedRequests(faults);
});

test('a shipped course is offered only as a copy, and changes can be discarded', async ({ page }) => {
  await openEditor(page, /^Heron Marsh/);
  await button(page, 'Add trees').click();
  await page.getByRole('application').press('Enter');
  await expect(button(page, 'Save as a copy')).toBeEnabled();
  await expect(button(page, 'Save')).toBeHidden();
  await button(page, 'Close').click();
  await button(page, 'Discard them').click();
  await expect(page.getByRole('dialog', { name: 'Play' })).toBeVisible();
});

test('stepping through the numbers swaps only with the hole that has the last', async ({ page }) => {
  await openEditor(page, /^Heron Marsh/);
  const holes = page.getByLabel('Hole', { exact: true }).locator('option');
  await expect(holes.nth(2)).toContainText('Hole 2');
  const before = await holes.allTextContents();
  await select(page, 'Hole', { index: 1 });
  for (const number of ['2', '3', '4']) await select(page, 'Number', number);
  await expect(page.getByText('Swapped the number of holes 1 and 4.')).toBeVisible();
  expect((await holes.allTextContents()).slice(2, 4)).toEqual(before.slice(2, 4));
  await button(page, 'Undo').click();
  await expect(holes).toHaveText(before);
});

test('the second tap of a double one misses the button that the first uncovered', async ({ page }) => {
  await openEditor(page, /^Heron Marsh/);
  await button(page, 'Add trees').click();
  await page.getByRole('application').press('Enter');
  await button(page, 'Done').click();
  await button(page, 'Keep editing').click();
  await button(page, 'Save as a copy').dispatchEvent('click', { detail: 2 });
  await button(page, 'Undo').click();
  await expect(page.getByText('Undone: Added a tree.')).toBeVisible();
});
