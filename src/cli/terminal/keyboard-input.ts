import { createInterface, type Interface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { ok, type Result } from '../../core/result.ts';
import { InputEnded } from '../exit.ts';
import type { Host } from '../host.ts';
import { arrowMenu } from './arrow-menu.ts';
import type { Input, LineRequest, MenuAnswer } from './input.ts';
import { isControl, isEnter, Keyboard } from './keyboard.ts';
import { LINE_TOO_LONG, LONGEST_LINE } from './lines.ts';
import type { Screen } from './screen.ts';

const SHOW_CURSOR = '\x1b[?25h';

/** A real terminal: readline edits lines, with completion and history, and menus take arrow keys. */
export class KeyboardInput implements Input {
  private readonly host: Host;
  private readonly screen: Screen;
  private readonly keyboard: Keyboard;
  private history: string[] = [];
  private isAsking = false;

  constructor(host: Host, screen: Screen) {
    this.host = host;
    this.screen = screen;
    this.keyboard = new Keyboard(host);
  }

  async readLine(request: LineRequest): Promise<Result<string> | undefined> {
    const editor = this.openEditor(request);
    this.isAsking = true;
    try {
      return await this.edit(editor, request);
    } finally {
      this.isAsking = false;
      editor.close();
    }
  }

  async pickFromMenu(question: string, labels: readonly string[]): Promise<MenuAnswer> {
    if (this.keyboard.holdsTypedLine) return 'typed';
    this.isAsking = true;
    return arrowMenu(this.keyboard, this.screen, question, labels).finally(() => {
      this.isAsking = false;
    });
  }

  close(): void {
    this.screen.write(this.isAsking ? `\n${SHOW_CURSOR}` : SHOW_CURSOR);
    this.keyboard.close();
  }

  private openEditor({ prompt, completions = [] }: LineRequest): Interface {
    const editor = createInterface({
      input: new PassThrough(),
      output: this.host.stdout,
      terminal: true,
      prompt,
      history: this.history,
      completer: (line: string): [string[], string] => [
        completions.filter((whole) => whole.toLowerCase().startsWith(line.toLowerCase())),
        line,
      ],
    });
    editor.on('history', (history: string[]) => {
      this.history = history;
    });
    editor.on('SIGTSTP', () => {
      this.keyboard.suspend();
      editor.prompt(true);
    });
    editor.prompt();
    return editor;
  }

  private async edit(editor: Interface, { escapable }: LineRequest): Promise<Result<string> | undefined> {
    for (;;) {
      const press = await this.keyboard.take();
      if (!press || (isControl(press, 'd') && editor.line === '')) {
        this.screen.write('\n');
        throw new InputEnded();
      }
      const { line } = editor;
      if (press.key.name === 'escape' && escapable) {
        this.screen.write('\n');
        return undefined;
      }
      if (line.length <= LONGEST_LINE || isEnter(press)) editor.write(press.text ?? null, press.key);
      if (isEnter(press)) return line.length <= LONGEST_LINE ? ok(line) : LINE_TOO_LONG;
      const pasted = this.keyboard.takeCharacters();
      if (pasted !== '' && line.length <= LONGEST_LINE) editor.write(pasted);
    }
  }
}
