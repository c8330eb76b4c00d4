/** The addresses at which a friend may reach this machine. */

import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { quietly } from '../../storage/causes.ts';

/** From the likeliest to reach a friend to the least likely. */
const REACHES = ['home', 'other IPv4', 'IPv6', 'link only', 'virtual', 'loopback'] as const;

type Reach = (typeof REACHES)[number];

/** The networks of containers and virtual machines. `br-lan`, `bridge0` and an external switch are real ones. */
const VIRTUAL_NAME =
  /^(docker|br-[\da-f]{12}$|veth(?!ernet)|virbr|vmnet|vmware|vboxnet|virtualbox|waydroid|lx[cd]br|cni|podman|bridge1\d\d$|vEthernet \((WSL|Default|nat|Docker))/i;
/** Windows may call the adapters of VirtualBox and VMware just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

function reachOf(name: string, { address, family, internal, mac = '' }: NetworkInterfaceInfo): Reach {
  if (internal) return 'loopback';
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)) return 'virtual';
  if (/^(169\.254\.|fe80:)/i.test(address)) return 'link only';
  if (family === 'IPv6') return 'IPv6';
  const isPrivate = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address);
  return isPrivate && !/^(u?tun|tap|wg)/.test(name) ? 'home' : 'other IPv4';
}

export interface OwnAddresses {
  /** The likeliest first. */
  readonly hosts: readonly string[];
  /** Only this machine can reach the first. */
  readonly isLocal: boolean;
}

/** For a server that is `bound` to this address, which was asked for as `wanted`. */
export function ownAddresses(
  bound: string,
  wanted: string | undefined,
  list: typeof networkInterfaces = networkInterfaces,
): OwnAddresses {
  if (bound !== '0.0.0.0' && bound !== '::') return { hosts: [wanted ?? bound], isLocal: /^(127\.|::1$)/.test(bound) };
  // Android refuses to list them.
  const all = Object.entries(quietly(list) ?? {}).flatMap(([name, infos = []]) =>
    infos.map((info) => ({ ...info, reach: reachOf(name, info) })),
  );
  const ranked = all.filter(({ family, reach }) => reach !== 'loopback' && (family === 'IPv4' || bound === '::'));
  const placeOf = ({ reach }: { reach: Reach }): number => REACHES.indexOf(reach);
  ranked.sort((one, other) => placeOf(one) - placeOf(other) || one.family.localeCompare(other.family));
  // An address of one link works only with a zone that the guest would have to know.
  const isUsable = ({ reach, family }: (typeof all)[number]): boolean => reach !== 'link only' || family === 'IPv4';
  const first = ranked.find(isUsable);
  const others = ranked.filter((one) => one !== first).map(({ address }) => address);
  return { hosts: [first?.address ?? '127.0.0.1', ...others], isLocal: !first || first.reach === 'virtual' };
}
