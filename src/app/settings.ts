import type { Exit } from './ui/answers.ts';
import { ask } from './ui/ask.ts';
import { GO_BACK, menu, option } from './ui/menus.ts';
import type { SwitchName } from './ui/preferences.ts';
import type { Menu } from './ui/questions.ts';
import { SWITCH_NAMES, SWITCHES, setSwitch } from './ui/switches.ts';
import { type FrontPorts, openPage } from './ui/talk.ts';

/** The page of settings. */

function settingsMenu({ preferences }: FrontPorts, last: SwitchName | undefined): Menu<SwitchName> {
  const switches = SWITCH_NAMES.map((name) => {
    const { label, summary } = SWITCHES[name];
    return option(`${label}: ${preferences.switches[name] ? 'on' : 'off'}`, name, name, summary);
  });
  return menu('Which setting?', [...switches, GO_BACK], { startAt: last });
}

export async function changeSettings(ports: FrontPorts): Promise<Exit> {
  const { front, preferences } = ports;
  const lasts = front.hasPerson ? 'It is remembered for the next time.' : 'It holds until the program ends.';
  for (let last: SwitchName | undefined; ; ) {
    await preferences.recall();
    openPage(ports, 'Settings', `Choose a setting to switch it on or off. ${lasts}`);
    const chosen = await ask(ports, settingsMenu(ports, last));
    if (chosen.kind !== 'answer') return chosen;
    last = chosen.value;
    await setSwitch(ports, last, !preferences.switches[last]);
  }
}
