import { test, textOf } from './harness.js';
import { button } from './playground.js';

const finding = (page) => page.locator('.finding');
const expressions = (page) => page.getByLabel('Expressions, one to a line');

test('checks the paper’s expressions, and refutes a wrong one', async ({ open }) => {
  const page = await open('#v1/example-1?view=workbench');
  await finding(page).getByRole('img', { name: 'holds' }).waitFor();
  await expressions(page).fill('S1 = L\nS2 = L ∩ (a,bb)◁');
  await textOf(finding(page)).toContain('abb ∈ S1, but aabbb ∉ S1');
  await expressions(page).fill('S1 = L ∩');
  await page.locator('.bench .editor mark').waitFor();
});

test('checks the learner’s own grammar', async ({ open }) => {
  const page = await open('#v1/example-1?view=workbench&grammar=');
  await textOf(page.locator('.outcome')).toContain('Settled');
  await page.getByLabel('Start from').selectOption('learned');
  await finding(page).getByRole('img', { name: 'holds' }).waitFor();
});

test('finds expressions, which then pass the check', async ({ open }) => {
  const page = await open(
    '#v1/example-1?view=workbench&tool=find&searchClass=boolean&expressions=',
  );
  await button(page, 'Check and edit these').click();
  await expressions(page).waitFor();
  await finding(page).getByRole('img', { name: 'holds' }).waitFor();
});

test('computes a closure', async ({ open }) => {
  const page = await open('#v1/dual?view=workbench&tool=closure');
  await page.getByLabel('X', { exact: true }).fill('(');
  await textOf(page.locator('.sets dd').nth(1)).toMatch(/^\(, \(\(\), \(\)\(/);
});

test('builds a regular set’s grammars, and tests their properties', async ({ open }) => {
  const page = await open('#v1/regular?view=workbench&tool=regular');
  await textOf(finding(page)).toContain('The syntactic monoid');
  await button(page, 'Test its properties').first().click();
  await textOf(finding(page)).toContain('Strong finite context property: holds');
});
