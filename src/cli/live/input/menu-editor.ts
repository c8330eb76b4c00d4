/**
 * A menu, which `prompts` runs on streams of its own. By itself it would lose pasted lines, take Esc
 * for Enter and ignore a resize. So it gets one key a tick from our queue, and what it draws is painted
 * within our frame. What is typed at a menu is edited as every other line is.
 */

import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import prompts from 'prompts';
import type { Menu } from '../../../app/ui/questions.ts';
import { ok, type Result } from '../../../core/result.ts';
import { tidy } from '../../../core/text.ts';
import { itemBegunBy, itemIndex, numbersOf } from '../../../core/typing/menu.ts';
import type { Keypress } from '../model/events.ts';
import type { Draft } from '../model/state.ts';
import { LineEditor } from './line-editor.ts';

/** The keys by which `prompts` moves through a menu, and those that do the same here. */
const MENU_KEYS = ['up', 'down', 'home', 'end'];
const SAME_AS: Readonly<Record<string, string>> = { tab: 'down', left: 'up', right: 'down' };
/** These move in the text instead, once there is any. */
const TEXT_KEYS = ['left', 'right', 'home', 'end'];

export class MenuEditor {
  private readonly menu: Menu<unknown>;
  private readonly editor = new LineEditor();
  private readonly keys = new PassThrough();
  private readonly answered: Promise<prompts.Answers<'index'>>;
  private rows: string[] = [];
  private selected: number;

  static async open(menu: Menu<unknown>): Promise<MenuEditor> {
    const editor = new MenuEditor(menu);
    await setImmediate();
    return editor;
  }

  private constructor(menu: Menu<unknown>) {
    const { prompt, items, start, isNumbered } = menu;
    this.menu = menu;
    this.selected = start;
    const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
      const drawn = stripVTControlCharacters(String(chunk)).trimEnd();
      if (drawn.includes('\n')) this.rows = drawn.split('\n').slice(1);
      done();
    };
    const numbers = numbersOf(items, isNumbered);
    const digits = String(numbers.at(-1)).length;
    const numberOf = (index: number): string => (numbers[index] ? `${numbers[index]}. ` : '').padStart(digits + 2);
    const question = {
      type: 'select',
      name: 'index',
      message: prompt,
      choices: items.map(({ label }, index) => ({
        title: isNumbered ? numberOf(index) + label : label,
      })),
      initial: start,
      optionsPerPage: items.length,
      stdin: this.keys,
      stdout: new Writable({ write }),
      onState: ({ value }: { value: number }): void => {
        this.selected = value;
      },
    } as const;
    this.answered = prompts(question);
  }

  get view(): Draft {
    const { view } = this.editor;
    const selected = view.typed === '' ? this.selected : this.meantItem();
    return { ...view, rows: this.rows, selected, last: this.selected };
  }

  async edit(press: Keypress): Promise<void> {
    const hasText = this.editor.view.typed !== '';
    const key = MENU_KEYS.includes(press.name) ? press.name : SAME_AS[press.name];
    if (!key || (hasText && TEXT_KEYS.includes(press.name))) {
      this.editor.edit(press);
      return this.select(this.meantItem());
    }
    this.clear();
    // Tab leaves the item that the letters so far have marked.
    if (!(hasText && press.name === 'tab')) await this.feed(key);
  }

  type(text: string): Promise<void> {
    this.editor.type(text);
    return this.select(this.meantItem());
  }

  clear(): void {
    this.editor.clear();
  }

  async select(index: number = this.selected): Promise<void> {
    while (this.selected !== index) await this.feed(index > this.selected ? 'down' : 'up');
  }

  async submit(line: string | undefined): Promise<Result<string>> {
    const namesNoItem = this.view.selected === undefined;
    await this.feed('return');
    const { index } = await this.answered;
    const [name] = this.menu.items[index].names;
    const given = line === undefined && !namesNoItem ? ok(name) : this.editor.submit(line);
    const isAction = given.ok && this.menu.actions?.includes(tidy(given.value).toLowerCase());
    return isAction ? ok(`${given.value} ${name}`) : given;
  }

  /** The item that the typed text names or, if it is no answer by itself, the first whose name it begins. */
  private meantItem(): number | undefined {
    const { items } = this.menu;
    const typed = tidy(this.editor.view.typed);
    // An action is meant for the item that is marked, so its letters must not mark another.
    if (this.menu.actions?.some((action) => action.startsWith(typed.toLowerCase()))) return undefined;
    const index = this.menu.read(typed).ok ? itemIndex(typed, items, this.menu.isNumbered) : itemBegunBy(typed, items);
    return index < 0 ? undefined : index;
  }

  private async feed(name: string): Promise<void> {
    this.keys.emit('keypress', '', { name });
    await setImmediate();
  }
}
