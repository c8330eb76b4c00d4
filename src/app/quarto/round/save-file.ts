import type { RulesName } from '../../../core/names.ts';
import { current } from '../../../core/play/round.ts';
import type { Entry } from '../../../core/progress/entry.ts';
import { formatSave } from '../../../core/quarto/file/format.ts';
import { withRecordedId } from '../../../core/quarto/file/old-ids.ts';
import { isEarlierSave, isGameText, parseSave } from '../../../core/quarto/file/parse.ts';
import { QUARTO_CODEC } from '../../../core/quarto/rules/codec.ts';
import type { Quarto, QuartoRound } from '../../../core/quarto/rules/game.ts';
import { otherRules, RULES } from '../../../core/quarto/rules/pieces.ts';
import type { Result } from '../../../core/result.ts';
import { ok } from '../../../core/result.ts';
import { noteStudy, standingIn } from '../../recording/facts.ts';
import type { Command } from '../../round/actions.ts';
import { type Answer, answer, BACK, refused } from '../../ui/answers.ts';
import { ask } from '../../ui/ask.ts';
import { type MenuAction, yesOrNo } from '../../ui/menus.ts';
import type { Ports, SaveSlot } from '../../ui/ports.ts';
import { say, warn } from '../../ui/talk.ts';

/** A stored round keeps its rules, so a flag that says otherwise is refused. */
export function withTypedRules(round: QuartoRound, typed: RulesName | undefined): Answer<QuartoRound> {
  const { rules } = current(round);
  return typed && typed !== rules.name ? refused(otherRules(rules, RULES[typed])) : answer(round);
}

/** The game that a save holds, unless it has ended, here or anywhere. A board that was typed is no save. */
export function unfinishedGameIn(
  ports: Ports,
  entries: readonly Entry[],
  text: Result<string>,
): QuartoRound | undefined {
  const loaded = text.ok ? parseSave(text.value, '') : text;
  if (!loaded.ok || !loaded.value.round.id || loaded.value.round.ending) return undefined;
  const round = withRecordedId(entries, loaded.value.round);
  return standingIn(ports, entries, QUARTO_CODEC, round).hasResult ? undefined : round;
}

/** The file that one game is continued from and saved to. Another game needs another, so that it makes a backup. */
export class SaveFile {
  /** Without a typed path, it is `input.txt`. */
  readonly typed: string | undefined;
  readonly slot: SaveSlot;
  private readonly ports: Ports;
  /** The text that was last written, and the same round without the help that only the history knows of. */
  private last: { readonly written: string; readonly round: string } | undefined;
  /** Those that `save NAME` has written to, by their paths. */
  private readonly others = new Map<string, SaveFile>();

  constructor(ports: Ports, typed?: string) {
    this.typed = typed;
    this.ports = ports;
    this.slot = ports.saveSlot(typed);
  }

  /** The solver's word on a game that is still going on is help, wherever that game goes on. */
  loadForStudy(typedRules: RulesName | undefined): Answer<QuartoRound> {
    const loaded = this.load(typedRules);
    if (loaded.kind === 'answer') noteStudy(this.ports, QUARTO_CODEC, loaded.value);
    return loaded;
  }

  load(typedRules: RulesName | undefined): Answer<QuartoRound> {
    const { ports, slot } = this;
    const text = slot.read();
    const loaded = text.ok ? parseSave(text.value, ports.freshSeed(), typedRules && RULES[typedRules]) : text;
    const howTo =
      slot.exists() || this.typed !== undefined
        ? ''
        : '; to make it, type save in a game, or write four rows such as "BTSH E E E" in it';
    if (!loaded.ok) return refused(`${slot.name}: ${loaded.error}${howTo}`);
    for (const warning of loaded.value.warnings) warn(ports, `${slot.name}: ${warning}`);
    return answer(loaded.value.round);
  }

  /** Says how it went, and gives whether the game is now in the file. */
  async save(round: QuartoRound, name: string = ''): Promise<boolean> {
    const { ports, slot } = this;
    const named = name === '' ? this : new SaveFile(ports, name);
    if (named.slot.path !== slot.path) {
      if (!this.others.has(named.slot.path)) this.others.set(named.slot.path, named);
      return (this.others.get(named.slot.path) as SaveFile).save(round);
    }
    const entries = await ports.history.read();
    // The save may go on where this history is not.
    const text = formatSave({ ...round, helped: standingIn(ports, entries, QUARTO_CODEC, round).help !== undefined });
    const writtenMs = slot.writtenMs();
    let replaced: QuartoRound | undefined;
    const backup = slot.replace(text, (old) => {
      if (old === this.last?.written || isEarlierSave(old, round)) return 'nothing';
      replaced = unfinishedGameIn(ports, entries, ok(old));
      return isGameText(old) ? 'worth a backup' : 'no game';
    });
    if (!backup.ok) {
      say(ports, `Could not save to ${slot.name}: ${backup.error}. The game goes on.`);
      return false;
    }
    this.last = { written: text, round: formatSave(round) };
    if (replaced && replaced.id !== round.id) this.keepUnfinished(replaced, writtenMs);
    if (round.id && !round.ending) ports.history.add({ kind: 'saved', id: round.id, file: slot.path });
    const kept = backup.value ? ` What it held is kept as ${slot.name}${backup.value}.` : '';
    say(ports, `Saved to ${slot.name}.${kept}`);
    return true;
  }

  async offerToSave(
    round: QuartoRound,
    verb: 'quit' | 'leave',
    hasWork: boolean = round.steps.length > 0,
  ): Promise<Answer<'saved' | 'unsaved' | 'stay'>> {
    if ([this, ...this.others.values()].some((file) => file.holds(round))) return answer('saved');
    const text = this.ports.front.hasPerson ? this.slot.read() : undefined;
    if (text?.ok && text.value === formatSave(round)) return answer('saved');
    // After quit the question always comes, so that a script need not know whether there is something to lose.
    if (verb !== 'quit' && !hasWork) return answer('unsaved');
    const isKept = this.hasCopy(round);
    const prompt = isKept ? `The game is kept. Save it to ${this.slot.name} too?` : `Save it to ${this.slot.name}?`;
    const question = yesOrNo(prompt, 'Yes, save', `No, just ${verb}`);
    const saves = await ask(this.ports, question);
    if (saves.kind !== 'answer') return saves.kind === 'back' ? answer('stay') : saves;
    if (!saves.value) return answer('unsaved');
    return answer((await this.save(round)) ? 'saved' : 'stay');
  }

  /** The arguments that go on with a round that has been saved. */
  wayBack(round: QuartoRound): string[] {
    const { typed } = [this, ...this.others.values()].find((file) => file.holds(round)) ?? this;
    return ['quarto', '--continue', ...(typed === undefined ? [] : ['--file', typed])];
  }

  private hasCopy({ id }: QuartoRound): boolean {
    return id !== undefined && this.ports.copies.list([QUARTO_CODEC.name], 'all').some(({ roundId }) => roundId === id);
  }

  /** A game that has made way for another stays among the unfinished ones. */
  private keepUnfinished(round: QuartoRound, writtenMs: number): void {
    const { copies } = this.ports;
    if (this.hasCopy(round)) return;
    copies.add(QUARTO_CODEC, { round, writtenMs, file: this.typed === undefined ? null : this.slot.path });
  }

  /** Whether this very round was saved, and is still what the file holds. */
  private holds(round: QuartoRound): boolean {
    if (formatSave(round) !== this.last?.round) return false;
    const text = this.slot.read();
    return text.ok && text.value === this.last.written;
  }
}

/** For the menu after a game. */
export function saveAction(file: SaveFile, round: QuartoRound): MenuAction<never> {
  return async () => {
    await file.save(round);
    return BACK;
  };
}

/** `saved` gives what goes into the file, where that is not the round itself. */
export function saveCommand(file: SaveFile, saved = (round: QuartoRound): QuartoRound => round): Command<Quarto> {
  return {
    summary: 'write the game to its file, or to another',
    takesName: true,
    label: 'Save',
    run: async (round, name) => ((await file.save(saved(round), name)) ? { kind: 'save' } : undefined),
  };
}
