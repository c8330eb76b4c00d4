import type { View } from '../app/ui/views.ts';
import { inAscii } from '../core/text.ts';
import type { Environment } from '../storage/state-folder.ts';

/** Which characters the player's locale can show. */

/** These had locales before UTF-8. In the GNU C library, their names without a suffix still mean an older encoding. */
const OLD_LANGUAGES = `aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu id is it ja
  ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu`;
/** The locales that those languages gained later. */
const LATER_LOCALE = /^(\w+_(IN|ER|ET|SS|AG|NG|ZM|CU|AW)|en_(IL|SC)|sq_MK)\b|@(latin|valencia|cyrillic)$/;

export function localeOf(env: Environment): string {
  return env.LC_ALL || env.LC_CTYPE || env.LANG || '';
}

export function isUtf8(env: Environment, platform: NodeJS.Platform): boolean {
  const locale = localeOf(env);
  // Node writes to a console of Windows in Unicode, whatever its code page.
  if (locale === '') return platform === 'win32' || env.WT_SESSION !== undefined;
  const language = /^([a-z]{2,3})_[A-Z]{2}(@\w+)?$/.exec(locale)?.[1];
  if (!language) return /utf-?8/i.test(locale);
  return platform !== 'linux' || !OLD_LANGUAGES.split(/\s+/).includes(language) || LATER_LOCALE.test(locale);
}

function withAsciiQuotes(line: string): string {
  return line.startsWith('{"') ? line : line.replace(/"[^"]*"/g, inAscii);
}

/** A message quotes a word as it was typed, which another encoding would garble. JSON is left as it is. */
export function forLocale<Board>(view: View<Board>, env: Environment): View<Board> {
  if (isUtf8(env, process.platform)) return view;
  if (view.kind === 'refusal' || view.kind === 'trouble') return { ...view, line: withAsciiQuotes(view.line) };
  return view.kind === 'notes' || view.kind === 'remarks' ? { ...view, lines: view.lines.map(withAsciiQuotes) } : view;
}
