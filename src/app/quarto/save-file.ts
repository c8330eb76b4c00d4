import type { RulesName } from '../../core/names.ts';
import { current } from '../../core/play/round.ts';
import type { QuartoRound } from '../../core/quarto/game.ts';
import { otherRules, RULES } from '../../core/quarto/rules.ts';
import { formatSave } from '../../core/quarto/save/format.ts';
import { isEarlierSave, parseSave } from '../../core/quarto/save/parse.ts';
import { type Answer, answer, refused } from '../answers.ts';
import type { Ports, SaveSlot } from '../ports.ts';
import { say, warn } from '../talk.ts';

/** A stored round keeps its rules, so a flag that says otherwise is refused. */
export function withTypedRules(round: QuartoRound, typed: RulesName | undefined): Answer<QuartoRound> {
  const { rules } = current(round);
  return typed && typed !== rules.name ? refused(otherRules(rules, RULES[typed])) : answer(round);
}

/** The file that one game is continued from and saved to. Another game needs another, so that it makes a backup. */
export class SaveFile {
  readonly slot: SaveSlot;
  private readonly ports: Ports;
  private lastWritten: string | undefined;

  /** Without a typed path, it is `input.txt`. */
  constructor(ports: Ports, typed?: string) {
    this.ports = ports;
    this.slot = ports.saveSlot(typed);
  }

  load(typedRules: RulesName | undefined): Answer<QuartoRound> {
    const { ports, slot } = this;
    const text = slot.read();
    const loaded = text.ok ? parseSave(text.value, ports.freshSeed(), typedRules && RULES[typedRules]) : text;
    if (!loaded.ok) return refused(`${slot.name}: ${loaded.error}`);
    for (const warning of loaded.value.warnings) warn(ports, `${slot.name}: ${warning}`);
    return answer(loaded.value.round);
  }

  /** Says how it went, and gives whether the game is now in the file. */
  save(round: QuartoRound): boolean {
    const { ports, slot } = this;
    const text = formatSave(round);
    const backup = slot.replace(text, (old) => old === this.lastWritten || isEarlierSave(old, round));
    if (!backup.ok) {
      say(ports, `Could not save to ${slot.name}: ${backup.error}. The game goes on.`);
      return false;
    }
    this.lastWritten = text;
    const kept = backup.value ? ` What it held is kept as ${slot.name}${backup.value}.` : '';
    say(ports, `Saved to ${slot.name}.${kept}`);
    return true;
  }

  /** Whether this very round was saved, and is still what the file holds. */
  holds(round: QuartoRound): boolean {
    if (formatSave(round) !== this.lastWritten) return false;
    const text = this.slot.read();
    return text.ok && text.value === this.lastWritten;
  }
}
