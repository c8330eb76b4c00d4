import { SWITCH_NAMES, SWITCHES, setSwitch } from '../../round/commands.ts';
import type { Ports } from '../../ui/ports.ts';
import { choice, type Exit, menu } from '../../ui/questions.ts';
import { ask, openPage } from '../../ui/talk.ts';
import { GO_BACK } from './menus.ts';

export async function changeSettings(ports: Ports): Promise<Exit> {
  const { preferences, policy } = ports;
  const names = SWITCH_NAMES.filter((name) => !policy.switchRefusals[name]);
  await preferences.recall();
  let start = 0;
  for (;;) {
    openPage(ports, 'Settings', 'Choose a setting to switch it on or off. It is remembered for the next time.');
    const switches = names.map((name) => ({
      ...choice(`${SWITCHES[name].label}: ${preferences.switches[name] ? 'on' : 'off'}`, name),
      note: SWITCHES[name].summary,
    }));
    const chosen = await ask(ports, { ...menu('Which setting?', [...switches, GO_BACK]), start });
    if (chosen.kind !== 'answer') return chosen;
    setSwitch(ports, chosen.value, !preferences.switches[chosen.value]);
    start = names.indexOf(chosen.value);
  }
}
