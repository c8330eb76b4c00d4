/**
 * Menus and questions for text, which `prompts` runs on streams of its own. By itself it would lose
 * pasted lines, take Esc for Enter and ignore a resize. So it gets one key a tick from our queue,
 * and what it draws is painted within our frame.
 */
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import prompts from 'prompts';
import type { Menu, TextQuestion } from '../../app/questions.ts';
import { ok, type Result } from '../../core/result.ts';
import { tidy } from '../../core/text.ts';
import { itemBegunBy, itemIndex } from '../../core/typing/question.ts';
import type { Field } from './field.ts';
import { type Keypress, namedKey } from './input.ts';
import type { FieldView } from './state.ts';

/** No answer is longer, and `prompts` draws itself again for each character. */
const LONGEST_ANSWER = 1000;
/** For each key that moves through a menu, the key by which `prompts` does that. */
const MENU_KEYS: Readonly<Record<string, Keypress>> = {
  up: namedKey('up'),
  left: namedKey('up'),
  down: namedKey('down'),
  right: namedKey('down'),
  home: namedKey('a', true),
  end: namedKey('e', true),
};

export class PromptField implements Field {
  private readonly question: Menu<unknown> | TextQuestion<unknown>;
  private readonly keys = new PassThrough();
  private readonly answered: Promise<prompts.Answers<'line'>>;
  private rows: string[] = [];
  private typed = '';
  private selected = 0;

  static async open(question: Menu<unknown> | TextQuestion<unknown>): Promise<PromptField> {
    const field = new PromptField(question);
    await setImmediate();
    return field;
  }

  private constructor(question: Menu<unknown> | TextQuestion<unknown>) {
    this.question = question;
    const write = (chunk: Buffer, _encoding: string, done: () => void): void => {
      const drawn = stripVTControlCharacters(String(chunk)).replaceAll('\x07', '');
      if (drawn.trim() !== '') this.rows = drawn.split('\n');
      done();
    };
    const stdout = Object.assign(new Writable({ write }), { columns: 2 * LONGEST_ANSWER });
    const common = { name: 'line', message: question.prompt, stdin: this.keys, stdout } as const;
    this.answered = prompts({ ...common, ...(question.kind === 'menu' ? this.asMenu(question) : this.asText()) });
  }

  get view(): FieldView {
    const selected = this.typed === '' ? this.selected : this.meantItem();
    return { typed: this.typed, cursor: this.typed.length, rows: this.rows, selected };
  }

  async edit(press: Keypress): Promise<void> {
    if (press.name === 'backspace') return this.change(press);
    if (press.key.ctrl && ['u', 'w'].includes(press.name)) return this.clear();
    if (this.question.kind !== 'menu') return;
    // Tab leaves the item that the letters so far have marked.
    const isCompleting = press.name === 'tab' && this.typed !== '';
    const key = press.name === 'tab' ? MENU_KEYS.down : MENU_KEYS[press.name];
    if (!key) return;
    await this.clear();
    if (!isCompleting) await this.feed(key);
  }

  async type(text: string): Promise<void> {
    for (const character of text.slice(0, LONGEST_ANSWER - this.typed.length).split('')) {
      await this.change({ ...namedKey(''), text: character });
    }
  }

  async clear(): Promise<void> {
    while (this.typed !== '') await this.feed(namedKey('backspace'));
  }

  async select(index: number): Promise<void> {
    while (this.selected !== index) await this.feed(index > this.selected ? MENU_KEYS.down : MENU_KEYS.up);
  }

  async submit(line: string | undefined): Promise<Result<string>> {
    const namesNoItem = this.typed !== '' && this.meantItem() === undefined;
    const { typed } = this;
    await this.feed(namedKey('return'));
    const chosen: string = (await this.answered).line;
    return ok(line ?? (namesNoItem ? typed : chosen));
  }

  private asMenu({ items, start }: Menu<unknown>): Omit<prompts.PromptObject, 'name'> {
    const names = items.map(({ names }) => names[0]);
    const digits = String(items.length).length;
    return {
      type: 'autocomplete',
      choices: items.map(({ label }, index) => ({
        title: `${String(index + 1).padStart(digits)}. ${label}`,
        value: names[index],
      })),
      initial: start,
      limit: items.length,
      // The list stays whole, so that no item moves away under the eye or the mouse.
      suggest: async (typed: string, choices: prompts.Choice[]) => {
        this.typed = typed;
        return choices;
      },
      onState: ({ value }: { value: string }) => {
        this.selected = names.indexOf(value);
      },
    };
  }

  private asText(): Omit<prompts.PromptObject, 'name'> {
    return {
      type: 'text',
      onState: ({ value }: { value: string }) => {
        this.typed = value;
      },
    };
  }

  /** The item that the typed text names or, if it is no answer by itself, the first whose name it begins. */
  private meantItem(): number | undefined {
    if (this.question.kind !== 'menu') return undefined;
    const { items } = this.question;
    const typed = tidy(this.typed);
    const index = this.question.read(typed).ok ? itemIndex(typed, items) : itemBegunBy(typed, items);
    return index < 0 ? undefined : index;
  }

  private async change(press: Keypress): Promise<void> {
    await this.feed(press);
    await this.select(this.meantItem() ?? this.selected);
  }

  private async feed({ text, key }: Keypress): Promise<void> {
    this.keys.emit('keypress', text, key);
    await setImmediate();
  }
}
