/** Which address a host offers, on made-up interfaces, and what a failure to listen or to call is taken for. */

import { expect, test } from 'vitest';
import { ownAddresses } from '../../src/cli/network/addresses.ts';
import { callingFault } from '../../src/cli/network/guest.ts';
import { listeningFault } from '../../src/cli/network/host.ts';

const at = (address, more) => ({ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: false, ...more });
const LOOPBACK = { lo: [at('127.0.0.1', { internal: true })] };
const offered = (interfaces, bound = '::', machine = {}) =>
  ownAddresses(bound, undefined, { interfaces: () => ({ ...LOOPBACK, ...interfaces }), release: '6.8.0', ...machine });
const WSL2 = { release: '5.15.167.4-microsoft-standard-WSL2' };

test.each([
  ['WSL 2', WSL2, { eth0: [at('172.29.4.7', { mac: '00:15:5d:aa:bb:cc' })] }, true],
  ['WSL 2 with a mirrored network', WSL2, { eth0: [at('192.168.1.5', { mac: '3c:21:9c:aa:bb:cc' })] }, false],
  ['a machine under Hyper-V', {}, { eth0: [at('192.168.1.5', { mac: '00:15:5d:aa:bb:cc' })] }, false],
  ['Docker', { isContainer: true }, { eth0: [at('172.17.0.2')] }, true],
  ['Podman', { isContainer: true }, { tap0: [at('10.0.2.100')] }, true],
  [
    'a container with a VPN',
    { isContainer: true },
    { eth0: [at('172.17.0.2')], tailscale0: [at('100.64.0.9')] },
    false,
  ],
  [
    "a container on its host's network",
    { isContainer: true },
    { eth0: [at('10.0.0.5')], docker0: [at('172.17.0.1')] },
    false,
  ],
])('%s gets a warning only if no friend can reach it', (_, machine, interfaces, isLocal) => {
  expect(offered(interfaces, '::', machine).isLocal).toBe(isLocal);
});

test.each([
  ['NordLynx', {}, 'Ethernet'],
  ['OpenVPN Data Channel Offload', {}, 'Ethernet'],
  ['office', { mac: '00:00:00:00:00:00' }, 'Ethernet'],
  ['Ethernet 3', { mac: '00:05:9a:3c:7a:00' }, 'Ethernet'],
  ['Ethernet 3', { netmask: '255.255.255.255' }, 'Ethernet'],
  ['Ethernet 3', {}, 'Wi-Fi'],
  ['Ethernet 3', {}, 'WLAN'],
])('the VPN %s %j comes after %s, though it is listed first', (name, more, real) => {
  expect(offered({ [name]: [at('10.8.0.2', more)], [real]: [at('192.168.1.5')] }).hosts).toEqual([
    '192.168.1.5',
    '10.8.0.2',
  ]);
});

test.each(['br-lan', 'bridge0', 'vEthernet (External Switch)', 'wlan0'])('%s is a real network', (name) => {
  expect(offered({ docker0: [at('172.17.0.1')], [name]: [at('10.0.0.5')] })).toEqual({
    hosts: ['10.0.0.5', '172.17.0.1'],
    isLocal: false,
  });
});

test.each([
  ['VMware Network Adapter VMnet8', {}],
  ['VirtualBox Host-Only Network', {}],
  ['Ethernet 2', { mac: '0a:00:27:00:00:05' }],
  ['waydroid0', {}],
  ['br-0123456789ab', {}],
  ['bridge100', {}],
  ['vEthernet (WSL)', {}],
])('%s comes after a Wi-Fi, and alone it gets a warning', (name, more) => {
  const virtual = { [name]: [at('192.168.56.1', more)] };
  expect(offered({ ...virtual, 'Wi-Fi': [at('10.0.0.5')] }).hosts).toEqual(['10.0.0.5', '192.168.56.1']);
  expect(offered(virtual)).toEqual({ hosts: ['192.168.56.1'], isLocal: true });
});

test('a home network comes before a VPN, IPv6 and a bare link, and none is dropped', () => {
  const interfaces = {
    eth1: [at('169.254.3.4')],
    tun0: [at('10.8.0.7')],
    wlan0: [at('fe80::1'), at('2001:db8::5'), at('192.168.1.5')],
  };
  expect(offered(interfaces).hosts).toEqual(['192.168.1.5', '10.8.0.7', '2001:db8::5', '169.254.3.4', 'fe80::1']);
});

test('IPv6 is offered by a server that listens there, unless it needs a zone', () => {
  const interfaces = { eth0: [at('2001:db8::5')] };
  expect(offered(interfaces)).toEqual({ hosts: ['2001:db8::5'], isLocal: false });
  expect(offered(interfaces, '0.0.0.0')).toEqual({ hosts: ['127.0.0.1'], isLocal: true });
  expect(offered({ eth0: [at('fe80::1')] })).toEqual({ hosts: ['127.0.0.1', 'fe80::1'], isLocal: true });
});

test('a system that will not list its networks still hosts', () => {
  const refusing = () => {
    throw new Error('uv_interface_addresses returned Unknown system error 13');
  };
  expect(offered({}, '::', { interfaces: refusing })).toEqual({ hosts: ['127.0.0.1'], isLocal: true });
});

test('a refusal by the system is told by its cause', () => {
  expect([80, 50_000, 0].map((port) => listeningFault('EACCES', port))).toEqual([
    'port forbidden',
    'port reserved',
    'blocked',
  ]);
  expect(['EACCES', 'EPERM'].map((code) => callingFault({ code }))).toEqual(['blocked', 'blocked']);
});
