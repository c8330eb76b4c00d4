import type { Exit } from '../../answers.ts';
import type { Ports } from '../../ports.ts';
import { choice, menu } from '../../questions.ts';
import { SWITCH_NAMES, SWITCHES, setSwitch } from '../../settings.ts';
import { ask, openPage } from '../../talk.ts';
import { GO_BACK } from './choices.ts';

export async function changeSettings(ports: Ports): Promise<Exit> {
  const { habits, dialogue } = ports;
  const names = SWITCH_NAMES.filter((name) => !dialogue.whyNot(name));
  await habits.recall();
  let start = 0;
  for (;;) {
    openPage(ports, 'Settings', 'Choose a setting to switch it on or off. It is remembered for the next time.');
    const switches = names.map((name) => ({
      ...choice(`${SWITCHES[name].label}: ${habits.switches[name] ? 'on' : 'off'}`, name),
      note: SWITCHES[name].summary,
    }));
    const chosen = await ask(ports, { ...menu('Which setting?', [...switches, GO_BACK]), start });
    if (chosen.kind !== 'answer') return chosen;
    setSwitch(ports, chosen.value, !habits.switches[chosen.value]);
    start = names.indexOf(chosen.value);
  }
}
