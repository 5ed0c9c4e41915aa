import { expect } from 'vitest';
import { LIMITS } from '../../../src/chat/limits.js';

/** Also fails on text that only fits because it was cut. */
export function expectWithinLimits({ text, rows = [], files = [], inOrder = false }) {
  expect(text.length + files.length).toBeGreaterThan(0);
  expect(text.length, text).toBeLessThan((inOrder ? LIMITS.textInOrder : LIMITS.text) - 10);
  const controls = rows.flat();
  // The picture and the text are components too.
  if (inOrder) expect(2 + rows.length + controls.length).toBeLessThanOrEqual(LIMITS.components);
  else expect(rows.length).toBeLessThanOrEqual(LIMITS.rows);
  const ids = controls.flatMap((control) => control.id ?? []);
  expect(new Set(ids).size, ids.join(' ')).toBe(ids.length);
  for (const id of ids) expect(id.length).toBeLessThanOrEqual(100);
  for (const row of rows) {
    const [items, most] = row.options ? [row.options, LIMITS.options] : [row, LIMITS.buttonsPerRow];
    expect(items.length).toBeGreaterThan(0);
    expect(items.length).toBeLessThanOrEqual(most);
    for (const { label } of items)
      expect(label.length, label).toBeLessThan(row.options ? LIMITS.option : LIMITS.label);
    if (row.options) expect(new Set(items.map(({ value }) => value)).size).toBe(items.length);
  }
}

/** Also fails on a label that only fits because it was cut. Gives the form back. */
export function expectFormWithinLimits(form) {
  const { id, title, fields } = form;
  expect(id.length).toBeLessThanOrEqual(100);
  expect(fields.length).toBeLessThanOrEqual(5);
  expect(
    JSON.stringify([title, ...fields.map(({ label, description }) => [label, description])]),
  ).not.toContain('…');
  for (const { kind, options, values } of fields.filter((field) => field.options)) {
    expect(options.length).toBeLessThanOrEqual(kind === 'checks' ? 10 : LIMITS.options);
    expect(options.map(({ value }) => value)).toEqual(expect.arrayContaining(values));
  }
  return form;
}
