import { expect, test } from 'vitest';
import { readSettings } from '../../src/host/settings.ts';
import { attempt } from '../../src/refusal.ts';

test('settings as people paste them are read as clean ones', () => {
  const pasted = {
    DISCORD_TOKEN: ' Bot abc.def\r',
    DISCORD_API_URL: 'http://127.0.0.1:8080/api/',
    DISCORD_GUILD_ID: '',
    HEALTH_PORT: '8787 ',
    LOG_LEVEL: 'WARN',
  };
  expect(readSettings(pasted)).toMatchObject({
    token: 'abc.def',
    apiUrl: 'http://127.0.0.1:8080/api',
    guildId: undefined,
    healthPort: 8787,
    logLevel: 'warn',
  });
});

test.each(['"abc.def"', "'abc.def'", '“abc.def”', '<abc.def>', '"Bot abc.def "'])(
  'the token %s loses its wrapping',
  (typed) => {
    expect(readSettings({ DISCORD_TOKEN: typed }).token).toBe('abc.def');
  },
);

test.each([
  ['DISCORD_TOKEN', 'paste it here'],
  ['DISCORD_GUILD_ID', 'My Server'],
  ['DISCORD_API_URL', 'localhost:8080'],
  ['TABLE_PORT', '70000'],
  ['HEALTH_PORT', 'yes'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, and not repeated', (name, value) => {
  const { message } = attempt(() => readSettings({ [name]: value }));
  expect(message).toContain(`${name} must be`);
  expect(message).not.toContain(value);
});
