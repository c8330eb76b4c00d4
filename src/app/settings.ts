import { LOOKS, type Look } from '../core/names.ts';
import type { BoardView } from './board-view.ts';
import type { Answer, Exit } from './ui/answers.ts';
import { ask } from './ui/ask.ts';
import { GO_BACK, menu, option } from './ui/menus.ts';
import type { Ports } from './ui/ports.ts';
import type { SwitchName } from './ui/preferences.ts';
import type { Menu } from './ui/questions.ts';
import { SWITCH_NAMES, SWITCHES, setSwitch } from './ui/switches.ts';
import { type FrontPorts, openPage, say } from './ui/talk.ts';

/** The page of settings. */

const LOOK_WORDS: Readonly<Record<Look, { readonly label: string; readonly note: string }>> = {
  fine: { label: 'Fine pictures', note: 'They are the smoothest, if your font has all their blocks.' },
  coarse: { label: 'Coarse pictures', note: 'They work in every font, also in the old Windows console.' },
  text: { label: 'Text', note: 'It needs no colours, and no special characters.' },
};

const ABOUT_LOOKS = 'Choose the first whose sample looks right. Pictures need 256 colours and a window of 80x23.';

type Setting = SwitchName | 'boards';

async function chooseLook(ports: Ports<BoardView>): Promise<Answer<Look>> {
  const { front, preferences } = ports;
  const sample = (await import('./progress/menu-pictures.ts')).menuPictures().quarto;
  const previews = Object.fromEntries(LOOKS.map((look) => [look, { ...sample, look }]));
  front.show({ kind: 'page', title: 'Settings', lines: [ABOUT_LOOKS], previews });
  const looks = LOOKS.map((look) => option(LOOK_WORDS[look].label, look, look, LOOK_WORDS[look].note));
  return ask(ports, menu('How should boards be drawn?', [...looks, GO_BACK], { startAt: preferences.look }));
}

function settingsMenu({ preferences }: FrontPorts, last: Setting | undefined): Menu<Setting> {
  const switches = SWITCH_NAMES.map((name) => {
    const { label, summary } = SWITCHES[name];
    return option<Setting>(`${label}: ${preferences.switches[name] ? 'on' : 'off'}`, name, name, summary);
  });
  const look = preferences.look ? `: ${LOOK_WORDS[preferences.look].label.toLowerCase()}` : '';
  const boards = option<Setting>(`Boards${look}`, 'boards', 'boards', 'fine pictures, coarse ones or text');
  return menu('Which setting?', [...switches, boards, GO_BACK], { startAt: last });
}

export async function changeSettings(ports: Ports<BoardView>): Promise<Exit> {
  const { front, preferences } = ports;
  const lasts = front.hasPerson ? 'It is remembered for the next time.' : 'It holds until the program ends.';
  for (let last: Setting | undefined; ; ) {
    await preferences.recall();
    openPage(ports, 'Settings', `Choose a setting to change it. ${lasts}`);
    const chosen = await ask(ports, settingsMenu(ports, last));
    if (chosen.kind !== 'answer') return chosen;
    last = chosen.value;
    if (last !== 'boards') {
      await setSwitch(ports, last, !preferences.switches[last]);
      continue;
    }
    const look = await chooseLook(ports);
    if (look.kind === 'back') continue;
    if (look.kind !== 'answer') return look;
    preferences.setLook(look.value);
    if (!front.redraws) say(ports, 'That setting only works in live play, on a terminal.');
  }
}
