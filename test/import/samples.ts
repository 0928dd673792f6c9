export const PROSE = `Harbor Launch
Huge water vehicle (15 ft. by 5 ft.)
- Creature Capacity 2 crew, 6 passengers
- Cargo Capacity 1,200 lb.
- Travel Pace 30 miles per hour (720 miles per day)
STR DEX CON INT WIS CHA 16 (+3) 8 (-1) 14 (+2) 0 0 0
- Damage Immunities poison, psychic
Hull
Armor Class 16 Hit Points 140 (damage threshold 5)
Control: Tiller
Armor Class 13 Hit Points 25
Allows two 45-degree turns.
Movement: Outboard
Armor Class 12 Hit Points 40 Speed (water) 300 ft.
Weapons: Deck Guns (2)
Armor Class 15 Hit Points 30
Ranged Weapon Attack: +5 to hit, range 100/400 ft., one target. Hit: 11 (2d8 + 2) piercing damage.
`;

export const MARKDOWN = `## Reef Runner
*Gargantuan water vehicle*

**Armor Class:** 15
**Hit Points:** 1,220
**Speed:** 6 mph
**Crew:** 12
**Weapons:** Ballista x2
**Cost:** 9,000 gp
`;

export const CSV = `Name,Size,AC,HP,Speed (mph),Crew,Cost,Weapons
River barge,Huge,13,120,2.5,4,"1,500 gp",
Reef runner,Gargantuan,15,1220,6,12,9000,"Ballista x2, Harpoon (2d8 piercing, range 60/120)"
`;

export const ACTOR = JSON.stringify({
  name: 'Marsh Queen',
  type: 'vehicle',
  system: {
    vehicleType: 'water',
    attributes: {
      ac: { flat: 14 },
      hp: { value: 90, max: 210, dt: 12, mt: 30 },
      movement: { swim: 35, units: 'ft' },
      capacity: { creature: '40 crew, 10 passengers', cargo: 3 },
    },
    traits: { size: 'lg' },
    details: { biography: { value: '<p><b>Cost:</b>&nbsp;8,000 gp</p><p>Smells of eels.</p>' } },
  },
  items: [
    {
      name: 'Bolt thrower',
      type: 'weapon',
      system: {
        quantity: 2,
        damage: { parts: [['3d8', 'piercing']] },
        range: { value: 100, long: 300 },
        armor: { value: 14 },
        hp: { max: 35 },
      },
    },
    { name: 'Figurehead', type: 'loot', system: {} },
  ],
});

export const FIVE_ETOOLS = JSON.stringify({
  _meta: { sources: [] },
  vehicle: [
    {
      name: 'Salt Wren',
      source: 'Mine',
      vehicleType: 'SHIP',
      size: 'G',
      terrain: ['sea'],
      dimensions: ['60 ft.', '20 ft.'],
      capCrew: 9,
      capPassenger: 4,
      capCargo: 0.5,
      pace: 4,
      hull: { ac: 14, hp: 160, dt: 10 },
      control: [{ name: 'Wheel', ac: 16, hp: 40, entries: ['It steers.'] }],
      movement: [{ name: 'Sails', ac: 11, hp: 80, speed: [{ mode: 'water', entries: ['40 ft.; 15 ft. upwind'] }] }],
      weapon: [
        {
          name: 'Scorpions',
          count: 2,
          ac: 15,
          hp: 45,
          entries: ['{@atk rw} {@hit 5} to hit, range 90/360 ft., one target. {@h}13 ({@damage 3d8}) piercing damage.'],
        },
      ],
      trait: [{ name: 'Shallow Draft', entries: ['It can go up rivers.'] }],
    },
    {
      name: 'Cinder Hog',
      source: 'Mine',
      vehicleType: 'INFWAR',
      size: 'H',
      terrain: ['land'],
      weight: 5000,
      capCreature: 4,
      capCargo: 400,
      speed: 90,
      dex: 14,
      hp: { hp: 70, dt: 8, mt: 15 },
    },
    {
      name: 'Moth',
      source: 'Mine',
      vehicleType: 'SPELLJAMMER',
      terrain: ['space'],
      dimensions: ['80 ft.', '20 ft.'],
      capCrew: 5,
      cost: 2000000,
      speed: { fly: 50 },
      pace: { fly: '5½' },
      hull: { ac: 15, hp: 250, dt: 15 },
    },
  ],
});
