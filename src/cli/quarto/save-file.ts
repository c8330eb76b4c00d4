import { isAbsolute, sep } from 'node:path';
import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { otherRules, RULES } from '../../core/quarto/rules.ts';
import { formatSave } from '../../core/quarto/save/format.ts';
import { isEarlierSave, parseSave } from '../../core/quarto/save/parse.ts';
import { quote, visible } from '../../core/text.ts';
import { orRefuse, Refusal } from '../exit.ts';
import { freshSeed, type Session } from '../session.ts';
import { readTextFile } from '../storage/read-file.ts';
import { replaceFile, sweepBeside } from '../storage/replace-file.ts';

const LONGEST_NAME = 200;

/** A stored round keeps its rules, so a flag that says otherwise is refused. */
export function requireRules(round: QuartoRound, typed: RulesName | undefined): void {
  const { rules } = current(round);
  if (typed && typed !== rules.name) throw new Refusal(otherRules(rules, RULES[typed]));
}

/** The file that one game is continued from and saved to. */
export class SaveFile {
  /** The path as it was typed, fit for a message. */
  readonly name: string;
  readonly path: string;
  /** Undefined for `input.txt` by default. */
  readonly typed: string | undefined;
  private readonly session: Session;
  private lastWritten: string | undefined;

  constructor(session: Session, typed?: string) {
    const { cwd, typedIn } = session.host;
    const path = typed ?? 'input.txt';
    this.session = session;
    this.typed = typed;
    this.name = path === '' || path.length > LONGEST_NAME ? quote(path) : visible(path);
    // Joined as text, because folding `..` would go wrong behind a link.
    this.path = isAbsolute(path) ? path : `${typed === undefined ? cwd : typedIn}${sep}${path}`;
    sweepBeside(this.path);
  }

  load(typedRules: RulesName | undefined): QuartoRound {
    const text = orRefuse(readTextFile(this.path), this.name);
    const { round, warnings } = orRefuse(parseSave(text, freshSeed(), typedRules && RULES[typedRules]), this.name);
    for (const warning of warnings) this.session.screen.warn(`${this.name}: ${warning}`);
    return round;
  }

  /** Says how it went, and gives whether the game is now in the file. */
  save(round: QuartoRound): boolean {
    const { screen } = this.session;
    const text = formatSave(round);
    const backup = replaceFile(this.path, text, (old) => old === this.lastWritten || isEarlierSave(old, round));
    if (!backup.ok) {
      screen.say(`Could not save to ${this.name}: ${backup.error}. The game goes on.`);
      return false;
    }
    this.lastWritten = text;
    screen.say(`Saved to ${this.name}.${backup.value ? ` What it held is kept as ${this.name}${backup.value}.` : ''}`);
    return true;
  }

  /** Whether this very round was saved, and is still what the file holds. */
  holds(round: QuartoRound): boolean {
    if (formatSave(round) !== this.lastWritten) return false;
    const text = readTextFile(this.path);
    return text.ok && text.value === this.lastWritten;
  }
}
