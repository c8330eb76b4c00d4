/** Which address a host offers, on made-up interfaces, and what a failure to listen or to call is taken for. */

import { expect, test } from 'vitest';
import { ownAddresses } from '../../src/cli/network/addresses.ts';
import { callingFault } from '../../src/cli/network/guest.ts';
import { listeningFault } from '../../src/cli/network/host.ts';

const at = (address, more) => ({ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: false, ...more });
const LOOPBACK = { lo: [at('127.0.0.1', { internal: true })] };
const offered = (interfaces, bound = '::') => ownAddresses(bound, undefined, () => ({ ...LOOPBACK, ...interfaces }));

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
  expect(ownAddresses('::', undefined, refusing)).toEqual({ hosts: ['127.0.0.1'], isLocal: true });
});

test('a refusal by the system is told by its cause', () => {
  expect([80, 50_000, 0].map((port) => listeningFault('EACCES', port))).toEqual([
    'port forbidden',
    'port reserved',
    'blocked',
  ]);
  expect(['EACCES', 'EPERM'].map((code) => callingFault({ code }))).toEqual(['blocked', 'blocked']);
});
