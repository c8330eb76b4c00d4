import type { RulesName } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import { formatSave } from '../../../core/quarto/file/format.ts';
import { isEarlierSave, parseSave } from '../../../core/quarto/file/parse.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { otherRules, RULES } from '../../../core/quarto/rules/pieces.ts';
import type { Command } from '../../round/mode.ts';
import type { Ports, SaveSlot } from '../../ui/ports.ts';
import { type Answer, answer, refused } from '../../ui/questions.ts';
import { say, warn } from '../../ui/talk.ts';

/** A stored round keeps its rules, so a flag that says otherwise is refused. */
export function withTypedRules(round: QuartoRound, typed: RulesName | undefined): Answer<QuartoRound> {
  const { rules } = current(round);
  return typed && typed !== rules.name ? refused(otherRules(rules, RULES[typed])) : answer(round);
}

/** The file that one game is continued from and saved to. Another game needs another, so that it makes a backup. */
export class SaveFile {
  /** Without a typed path, it is `input.txt`. */
  readonly typed: string | undefined;
  readonly slot: SaveSlot;
  private readonly ports: Ports;
  private lastWritten: string | undefined;
  /** Those that `save NAME` has written to, by their paths. */
  private readonly others = new Map<string, SaveFile>();

  constructor(ports: Ports, typed?: string) {
    this.typed = typed;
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
  save(round: QuartoRound, name: string = ''): boolean {
    const { ports, slot } = this;
    const named = name === '' ? this : new SaveFile(ports, name);
    if (named.slot.path !== slot.path) {
      if (!this.others.has(named.slot.path)) this.others.set(named.slot.path, named);
      return (this.others.get(named.slot.path) as SaveFile).save(round);
    }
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

  async offerToSave(round: QuartoRound, verb: 'quit' | 'leave'): Promise<Answer<'saved' | 'unsaved' | 'stay'>> {
    if ([this, ...this.others.values()].some((file) => file.holds(round))) return answer('saved');
    // Programs expect the question after quit, even where there is nothing to lose.
    if (verb !== 'quit' && round.steps.length === 0) return answer('unsaved');
    const saves = await this.ports.dialogue.savesFirst(this.slot.name, verb);
    if (saves.kind !== 'answer') return saves.kind === 'back' ? answer('stay') : saves;
    if (!saves.value) return answer('unsaved');
    return answer(this.save(round) ? 'saved' : 'stay');
  }

  /** Whether this very round was saved, and is still what the file holds. */
  private holds(round: QuartoRound): boolean {
    if (formatSave(round) !== this.lastWritten) return false;
    const text = this.slot.read();
    return text.ok && text.value === this.lastWritten;
  }
}

export function saveCommand(file: SaveFile): Command<Quarto> {
  return {
    summary: 'write the game to its file, or to another',
    takesName: true,
    label: 'Save',
    run: (round, name) => (file.save(round, name) ? { kind: 'save' } : undefined),
  };
}
