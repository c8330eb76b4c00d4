/** The addresses at which a friend may reach this machine. */

import { existsSync } from 'node:fs';
import { type NetworkInterfaceInfo, networkInterfaces, release } from 'node:os';
import { quietly } from '../../storage/causes.ts';

/** From the likeliest to reach a friend to the least likely. */
const REACHES = ['Wi-Fi', 'home', 'other IPv4', 'IPv6', 'link only', 'virtual', 'loopback'] as const;

type Reach = (typeof REACHES)[number];

/** The networks of containers and virtual machines. `br-lan`, `bridge0` and an external switch are real ones. */
const VIRTUAL_NAME =
  /^(docker|br-[\da-f]{12}$|veth(?!ernet)|virbr|vmnet|vmware|vboxnet|virtualbox|waydroid|lx[cd]br|cni|podman|bridge1\d\d$|vEthernet \((WSL|Default|nat|Docker))/i;
/** Windows may call the adapters of VirtualBox and VMware just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;

const VPN_NAME = /^(u?tun|tap|wg|zt|ppp)|vpn|wintun|wireguard|nordlynx|tailscale|zerotier|hamachi|mullvad/i;
/** A tunnel has no hardware, and on Windows the others have the numbers of TAP, Cisco, Palo Alto and Fortinet. */
const VPN_MAC = /^(00:00:00:00:00:00|00:ff|00:05:9a|02:50:41|00:09:0f)/i;
const WIFI_NAME = /^(wl|wi-?fi)/i;
/** What a container or WSL 2 calls the link to its host. */
const INNER_NAME = /^(eth|tap)\d+$/;

function reachOf(name: string, info: NetworkInterfaceInfo, isEnclosed: boolean): Reach {
  const { address, family, internal, mac = '', netmask } = info;
  if (internal) return 'loopback';
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || (isEnclosed && INNER_NAME.test(name))) return 'virtual';
  if (/^(169\.254\.|fe80:)/i.test(address)) return 'link only';
  if (family === 'IPv6') return 'IPv6';
  const isPrivate = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address);
  if (!isPrivate || VPN_NAME.test(name) || VPN_MAC.test(mac) || netmask === '255.255.255.255') return 'other IPv4';
  // A VPN that is not known may be called just "Ethernet 2", but never a Wi-Fi.
  return WIFI_NAME.test(name) ? 'Wi-Fi' : 'home';
}

export interface Machine {
  readonly interfaces: typeof networkInterfaces;
  /** That of the kernel. */
  readonly release: string;
  readonly isContainer: boolean;
}

function thisMachine(): Machine {
  const isContainer = ['/.dockerenv', '/run/.containerenv', '/run/secrets/kubernetes.io'].some((path) =>
    existsSync(path),
  );
  return { interfaces: networkInterfaces, release: release(), isContainer };
}

/**
 * Whether this is a container or WSL 2, on a network that only its host can reach.
 * A container that shares its host's network sees the bridge of the others.
 */
function hasInnerNetwork(
  { release: kernel, isContainer }: Machine,
  interfaces: ReturnType<Machine['interfaces']>,
): boolean {
  if (isContainer && !Object.keys(interfaces).some((name) => /^(docker|podman)\d/.test(name))) return true;
  // Behind Windows, the adapter is one of Hyper-V. A mirrored one has the number of the real card.
  return /microsoft-standard/i.test(kernel) && (interfaces.eth0 ?? []).some(({ mac }) => /^00:15:5d/i.test(mac));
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
  machine: Machine = thisMachine(),
): OwnAddresses {
  if (bound !== '0.0.0.0' && bound !== '::') return { hosts: [wanted ?? bound], isLocal: /^(127\.|::1$)/.test(bound) };
  // Android refuses to list them.
  const interfaces = quietly(machine.interfaces) ?? {};
  const isEnclosed = hasInnerNetwork(machine, interfaces);
  const all = Object.entries(interfaces).flatMap(([name, infos = []]) =>
    infos.map((info) => ({ ...info, reach: reachOf(name, info, isEnclosed) })),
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
