// A probe for each command and button.

import { type Probe, pressed, typed } from './probe.ts';

export const DENTED = '/gm set target:Hero field:hp value:70';
const ON_FOOT = '/gm place target:Bram at:-30,-30';
const PAUSE = '/encounter pause';
/** A message with the buttons of the open turn. */
const CARD = '/gm narrate text:Your move.';
const NONE: string[] = [];
const ALL_BUT_CREWED = ['a5e', 'modern', 'chariot', 'swurpg'];

const PLAY: readonly Probe[] = [
  typed('map', 'driver /drive away:Foe'),
  typed('map', 'driver /ram target:Foe'),
  typed('map', 'driver /drive', { after: NONE }),
  typed('map', 'driver /drive away:Foe preview:true', { after: NONE }),
  typed('map', 'driver /map', { after: NONE }),
  typed('map', 'mate /walk away:Foe', { before: [ON_FOOT] }),
  typed('map', 'mate /leave', { only: ALL_BUT_CREWED }),
  typed('change', 'mate /fire target:Foe', { only: ALL_BUT_CREWED }),
  typed('change', 'mate /fire target:Foe weapon:Cannon', {
    before: ['/gm set target:Hero part:Cannon field:loaded value:yes'],
    only: ['crewed'],
  }),
  typed('change', 'mate /reload', {
    before: ['/gm set target:Hero part:Ballista 1 field:loaded value:no'],
    only: ['a5e'],
  }),
  typed('change', 'mate /reload', { only: ['crewed'] }),
  typed('change', 'mate /cast target:Foe damage:2d6 bonus:5', { before: [ON_FOOT] }),
  typed('change', 'mate /repair', { before: [DENTED] }),
  typed('change', 'mate /hp change:+3'),
  typed('change', 'driver /stunt', { only: ['a5e', 'chariot', 'crewed', 'swurpg'] }),
  typed('change', 'mate /act action:stand', { before: ['/gm condition target:Bram name:prone'] }),
  typed('change', 'newcomer /board vehicle:Hero station:Passenger', { before: ['/gm remove target:Bram'] }),
  typed('change', 'mate /end-turn'),
  typed('turn', 'driver /end-turn', { before: ['/gm remove target:Bram'] }),
  typed('change', '/undo', { before: [DENTED], after: NONE }),
  typed('change', 'mate /orders tactic:hold when:timeout'),
  typed('change', 'mate /character set dex:14'),
  typed('change', 'mate /character weapon name:Bow bonus:5 damage:1d8+3 range:150/600'),
  typed('change', 'mate /character use name:Bram'),
  typed('change', 'mate /character delete weapon:Dart', {
    before: ['mate /character weapon name:Dart bonus:1 damage:1'],
  }),
];

const RULINGS: readonly Probe[] = [
  typed('turn', '/gm next'),
  typed('change', '/gm damage target:Foe amount:1d6+10'),
  typed('change', '/gm heal target:Foe amount:5'),
  typed('change', '/gm set target:Foe field:ac value:14'),
  typed('change', '/gm condition target:Mira name:frightened'),
  typed('change', '/gm narrate text:The wind rises.'),
  typed('change', '/gm initiative target:Foe value:48'),
  typed('change', '/gm check target:Foe kind:dex-save dc:12'),
  typed('change', '/gm hazard target:Foe kind:interference'),
  typed('change', '/gm reveal target:Foe', { before: ['/gm set target:Foe field:secret value:yes'] }),
  typed('change', '/gm rest hours:8', { before: [PAUSE] }),
  typed('change', '/gm autopilot vehicle:Foe tactic:hold'),
  typed('change', '/gm dice faces:clear', { after: NONE, expected: /nothing/ }),
  typed('map', '/gm place target:Hero at:5,-20'),
  typed('map', '/gm remove target:Bram', { before: [ON_FOOT] }),
  typed('map', '/add vehicle type:$type name:Late'),
  typed('map', '/add creature name:Guard at:60,60'),
  typed('map', '/add obstacle name:Rock at:60,60'),
  typed('map', '/add course shape:line'),
];

const SKY_RAID = 'annex /encounter open scenario:sky-raid';
const SHUT = ['annex /encounter close'];

const ENCOUNTERS: readonly Probe[] = [
  typed('change', PAUSE),
  typed('turn', '/encounter resume', { before: [PAUSE] }),
  typed('change', '/encounter settings field-repairs:false'),
  typed('change', '/encounter close', { after: ['/encounter reopen'] }),
  typed('change', '/encounter reopen', { before: ['/encounter close'], after: NONE }),
  typed('change', 'newcomer /encounter take-over', { after: ['/encounter take-over'] }),
  typed('change', 'annex /encounter open ruleset:$ruleset', { after: SHUT }),
  typed('turn', SKY_RAID, { after: SHUT, only: ['a5e'] }),
  typed('turn', 'annex /encounter start', { before: [SKY_RAID], after: SHUT, only: ['a5e'] }),
  typed('change', '/encounter save name:Kept', { after: NONE }),
  typed('change', '/encounter discard scenario:Brief', {
    before: ['/encounter save name:Brief'],
    after: NONE,
    expected: /is deleted/,
  }),
  typed('change', '/server settings ruleset:a5e', { after: NONE }),
];

const ADD_SPARE = '/garage add type:$type ($ruleset) name:Extra';
const REMOVE_SPARE = ['/garage remove name:Extra', '[Remove]'];
const WORN = [
  'annex /encounter open ruleset:$ruleset',
  'annex /add vehicle type:Spare',
  'annex /gm damage target:Spare amount:5 raw:true',
  ...SHUT,
];
const NEW_TYPE = '/homebrew create from:$type ($ruleset)';
const DELETE_TYPE = '/homebrew delete name:Barge';
const IMPORT = '/homebrew import ruleset:a5e text:{name: Barge, size: Huge, ac: 12, hp: 80, speed: 30}';

const LIBRARY: readonly Probe[] = [
  typed('change', ADD_SPARE, { after: REMOVE_SPARE }),
  typed('panel', '/garage remove name:Spare', { expected: /for good/ }),
  pressed('change', 'garage remove', '[Remove]', { before: [ADD_SPARE, '/garage remove name:Extra'], after: NONE }),
  typed('change', '/garage travel name:Extra hours:1', { before: [ADD_SPARE], after: REMOVE_SPARE }),
  typed('change', '/garage repair name:Spare', {
    before: WORN,
    after: ['/garage remove name:Spare', '[Remove]', '/garage add type:$type ($ruleset) name:Spare'],
  }),
  typed('change', '/garage settings name:Spare shared:true', { after: NONE }),
  typed('change', '/garage load name:Spare what:supply amount:5', { after: NONE, only: ['a5e'] }),
  typed('change', '/garage modify name:Extra modification:turbo', {
    before: [ADD_SPARE],
    after: REMOVE_SPARE,
    only: ['modern'],
  }),
  typed('panel', NEW_TYPE, { expected: /New/ }),
  typed('panel', '/homebrew edit name:Custom', { expected: /Edit/ }),
  pressed('change', 'homebrew-submit', '{Barge}', { before: [NEW_TYPE], after: [DELETE_TYPE] }),
  pressed('panel', 'homebrew-fix', '[Fix it]', { before: [NEW_TYPE, '{Custom}'], after: NONE, expected: /New/ }),
  typed('panel', IMPORT),
  pressed('change', 'homebrew-save', '[Save]', { before: [IMPORT], after: [DELETE_TYPE], expected: /Saved/ }),
  typed('change', DELETE_TYPE, { before: [NEW_TYPE, '{Barge}'], after: NONE }),
];

const READS: readonly Probe[] = [
  ...[
    '/garage show name:Spare',
    '/garage list',
    '/homebrew export name:$type',
    'mate /status',
    'mate /status name:Foe',
    'mate /recap',
    'mate /character show',
    'mate /help',
    'mate /privacy',
    '/server forget',
    '/encounter list',
    '/encounter export format:json',
  ].map((line) => typed('panel', line)),
  ...[
    'mate /lookup vehicle name:$type',
    'mate /lookup weapon name:Ballista',
    'mate /lookup rule topic:Turns',
    'mate /lookup compare first:$type second:Galley',
    'mate /lookup list',
  ].map((line) => typed('read', line)),
  typed('roll', 'mate /roll dice:4d6kh3+2'),
];

/** Autopilot rests after an undo, whatever it has played meanwhile. */
const RESTING = [
  SKY_RAID,
  'annex /encounter start',
  'annex /gm autopilot vehicle:all tactic:hold',
  'annex /gm next',
  'annex /undo',
];

const BUTTONS: readonly Probe[] = [
  pressed('map', 'panel', 'driver [Drive]', { before: [CARD], after: ['/undo'] }),
  pressed('map', 'drive', '[D]', { before: [CARD, 'driver [Drive]'] }),
  pressed('map', 'drive', '[Do it]', { before: ['driver /drive away:Foe preview:true'], after: ['/undo'] }),
  pressed('panel', 'panel', 'driver [Ram]', { before: [CARD] }),
  pressed('map', 'ram', '[first]', { before: [CARD, 'driver [Ram]'] }),
  pressed('panel', 'panel', 'mate [Fire]', { before: [CARD] }),
  pressed('change', 'fire', '[first]', { before: [CARD, 'mate [Fire]'] }),
  pressed('panel', 'panel', 'mate [Repair]', { before: [DENTED, CARD] }),
  pressed('change', 'repair', '[first]', { before: [DENTED, CARD, 'mate [Repair]'] }),
  pressed('panel', 'panel', 'mate [More]', { before: [CARD] }),
  pressed('panel', 'panel', 'newcomer [Board]', { before: ['/gm remove target:Bram', PAUSE] }),
  pressed('change', 'end-turn', 'mate [End turn]', { before: [CARD] }),
  pressed('turn', 'encounter resume', '[Resume]', { before: [PAUSE] }),
  pressed('change', 'undo', '[Undo]', { before: [CARD], after: NONE }),
  pressed('change', 'redo', '[Redo]', { before: [CARD, '[Undo]'], after: ['/undo'] }),
  pressed('change', 'wake', '[Let autopilot play]', { before: RESTING, after: SHUT, only: ['a5e'] }),
  pressed('panel', 'page', '[first]', { before: ['/roll dice:1000d10000kh1'], after: NONE }),
];

const OUTSIDER = 'outsider /encounter open';

/** They come last, since each empties the write-ahead log, which slows the commits that follow. */
const ERASURES: readonly Probe[] = [
  pressed('change', 'server forget', '[Erase everything]', {
    before: [OUTSIDER, 'outsider /server forget'],
    after: NONE,
    expected: /Erased/,
  }),
  typed('change', 'outsider /privacy delete:true', { before: ['outsider /character set dex:12'], after: NONE }),
];

export const PROBES: readonly Probe[] = [
  ...PLAY,
  ...RULINGS,
  ...BUTTONS,
  ...READS,
  ...LIBRARY,
  ...ENCOUNTERS,
  ...ERASURES,
];
