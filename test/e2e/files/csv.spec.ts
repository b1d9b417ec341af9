import { exported, imported, sheetOf } from './support';

const CLEAN = 'name,ac,hp,cargoTons,costGp\nGull,14,1200,0.5,30000\nTern,12,80,2.5,900\n';
const hullsIn = async (text, ruleset = 'wayfarer') =>
  (await imported('csv', ruleset, text)).map(({ ship }) => ship.customHull);
const HULLS = [
  { name: 'Gull', ac: 14, hp: 1200, cargoTons: 0.5, costGp: 30_000 },
  { name: 'Tern', ac: 12, hp: 80, cargoTons: 2.5, costGp: 900 },
];

describe('a spreadsheet as people save it', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      'semicolons and decimal commas': 'name;ac;hp;cargoTons;costGp\nGull;14;1.200;0,5;30.000,00\nTern;12;80;2,5;900',
      'semicolons and English prices': 'name;ac;hp;cargoTons;costGp\nGull;14;1200;0,5;30,000 gp\nTern;12;80;2,5;900 gp',
      tabs: CLEAN.replaceAll(',', '\t'),
      'a sep= line': `sep=|\n${CLEAN.replaceAll(',', '|')}`,
      'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'mixed line endings': CLEAN.replace('\n', '\r\n'),
      'a title row': `Our fleet, by name; 2nd draft\n\n${CLEAN}`,
      'empty rows and columns': CLEAN.replaceAll('\n', ',,\n,,,,,,\n\n'),
      'a row of units and a currency format':
        'name,ac,hp,cargo,cost\n,-,-,lb,$\nGull,14,1200,1000,"$30,000"\nTern,12,80,~5000,$900',
      'a code fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'a repeated header': CLEAN.replace('Tern', 'name,ac,hp,cargoTons,costGp\nTern'),
      'headers in another case': CLEAN.replace(/.*/, ' NAME ,Ac,HP,cargo_tons,COST GP'),
      "the books' labels": CLEAN.replace(/.*/, 'Ship,Armor Class,Hit Points,Cargo (tons),Price'),
      'units and fractions': 'name,ac,hp,cargo,cost\nGull,14,"1,200 hp",1/2,"30,000 gp"\nTern,12,80,2½ tons,90 pp',
      'other fractions and units': 'name,ac,hp,cargo,Cost (sp)\nGull, 14 ,1 200,½,300000\nTern,12.0,80,2 1/2, "9,000"',
    }),
  )('reads %s', async (_, text) => expect(await hullsIn(text)).toMatchObject(HULLS));

  it('reads pairs, lists and nested figures', async () => {
    const text = 'Name,Crew,Keel/Beam,Armament,Dex\nGull,8/20,70 x 20 ft,"2 Light Ballistas, heavy mangonel",14';
    const weapons = [
      { id: 'light-ballista', count: 2 },
      { id: 'heavy-mangonel', count: 1 },
    ];
    const customHull = { name: 'Gull', crewMin: 8, crewMax: 20, lengthFt: 70, beamFt: 20, abilities: { dex: 14 } };
    expect(await imported('csv', 'wayfarer', text)).toMatchObject([{ ship: { customHull, weapons } }]);
  });

  it('reads cells that were pasted from a stat block', async () => {
    const text =
      'Ship,Armor Class,Hit Points,Speed,Creature Capacity,Size\nTern,16 (oak),"1,250 (damage threshold 14)",fly 60 ft. (5 1/2 mph),"21 crew, 7 passengers",Huge';
    const figures = {
      ac: 16,
      hp: 1250,
      damageThreshold: 14,
      travelSpeedMph: 5.5,
      maxSpeedFt: 60,
      crewMin: 21,
      passengers: 7,
    };
    expect(await hullsIn(text, 'naval')).toMatchObject([{ ...figures, shipSize: 'huge' }]);
  });

  it('passes over a heading that has a remark beside it', async () => {
    const ships = await imported('csv', 'wayfarer', 'name,hp,Remarks\nOurs,,checked\nGull,50,');
    expect(ships).toMatchObject([
      { name: 'Gull', warnings: expect.arrayContaining([expect.stringContaining('"Ours"')]) },
    ]);
  });

  it('passes over headings, totals and notes, and says so', async () => {
    const ships = await imported(
      'csv',
      'wayfarer',
      'name,hp\nOurs,\nGull,50\nTheirs,\nTern,60\nTotal,110\nSaved on Tuesday',
    );
    expect(ships.map(({ name, warnings }) => [name, warnings.filter((one) => one.startsWith('Row'))])).toEqual([
      ['Gull', ['Row 2, "Ours", is passed over as a heading.']],
      [
        'Tern',
        [expect.stringContaining('Theirs'), 'Row 6 is passed over as a total.', expect.stringContaining('Tuesday')],
      ],
    ]);
  });

  it('gives a row its damage, its weapons and room for all aboard', async () => {
    const text =
      'Name,Max HP,Current HP,Crew,Passengers,Weapons\nGull,200,150,10,15,"2 light ballista, 3 swivel guns (+4, 2d6, 100/400)"';
    const [{ ship }] = await imported('csv', 'wayfarer', text);
    const { legal, stats, weapons } = sheetOf('wayfarer', ship);
    expect({ legal, ...stats }).toMatchObject({ legal: true, hp: 200, currentHp: 150, crewMin: 10 });
    expect(stats.crewMax).toBeGreaterThanOrEqual(Math.max(25, stats.crewCount));
    expect(weapons).toHaveLength(5);
    expect(weapons[4]).toMatchObject({
      attackBonus: 4,
      damage: [{ dice: '2d6' }],
      rangeFt: { normal: 100, long: 400 },
    });
  });

  it('arms and damages a printed hull without making it a custom one', async () => {
    const [{ ship }] = await imported('csv', 'wayfarer', 'Name,Hull,HP,Weapons\nGull,galleon,90/400,2 light ballistae');
    expect(ship).toEqual({ hull: 'galleon', weapons: [{ id: 'light-ballista', count: 2 }], condition: { hp: 90 } });
  });

  it.each(['csv', 'markdown'])('reads a Markdown table as %s', async (format) => {
    const text = '| **Ship** | AC | HP |\n|:--|--:|---|\n| **Gull** | 13 | 160 |\n| Tern | 12 | 80 |\n';
    expect(await imported(format, 'naval', text)).toMatchObject([
      { name: 'Gull', ship: { customHull: { hp: 160 } } },
      { name: 'Tern' },
    ]);
  });

  it('settles 1,500 by the other cells', async () => {
    expect((await hullsIn('name;cargo\nA;1,500\nB;0,5'))[0].cargoTons).toBe(1.5);
    expect((await hullsIn('name;cargo\nA;1,500\nB;0.5'))[0].cargoTons).toBe(1500);
  });

  it('names the columns that it has no use for', async () => {
    const [{ warnings }] = await imported('csv', 'wayfarer', 'name,hp,Paint,cripplingPoints\nGull,9,red,4');
    expect(warnings[0]).toBe('Not carried over: the column "Paint", the column "cripplingPoints".');
  });

  it('lays an edited cell over the printed hull', async () => {
    const [hull] = await hullsIn(
      exported('csv', 'skyships', { hull: 'caravel' }).replace(',15,50,', ',15,65,'),
      'skyships',
    );
    expect(hull).toMatchObject({ name: 'Caravel', hp: 65, ac: 15, resistances: ['piercing'] });
  });

  it('takes a word in another spelling for no edit, but another word for one', async () => {
    const shipIn = async (text, ruleset) => (await imported('csv', ruleset, text))[0].ship;
    expect(await shipIn('hull,category\ngalleon,GROUNDLING', 'wayfarer')).toEqual({ hull: 'galleon' });
    expect((await shipIn('hull,category\ngalleon,Warship', 'wayfarer')).customHull.category).toBe('Warship');
  });

  it.each([
    ['name;cargo\nA;2\nB;1,500', /^Row 3, column "cargo": "1,500" may be 1.5 or 1500/],
    ['Title\nname,HP\n\nA,2\nB,lots', /^Row 5, column "HP": "lots" is not a number/],
    ['name,cargo\nA,2-Jan', /^Row 2, column "cargo"/],
    ['name,hp\nA,-5', /^Row 2.*whole number from 1/],
    ['name,hp\nA,12.5', /^Row 2.*whole number/],
    ['name,cost\nA,30,000', /^Row 2: It has 3 cells under 2 headers/],
    ['name,hp\nA,5\n\n"B,6\nC,7', /^Row 4 opens a quotation mark/],
    ['name\nGalleon\nSaved on Tuesday', /^Row 3: It has no figures/],
    ['name,hp\nGaleon,', /no ships.*Row 2, "Galeon"/],
    ['name,hp,Hit Points\nA,5,6', /^Row 1: the columns "hp" and "Hit Points"/],
    ['name,hp,helm\nA,5,minr helm', /^Row 2, column "helm".*Try minor-helm/],
    ['Gull,14,120', /No header row/],
    ['name,hp\n', /no ships/],
  ])('imports nothing of %j', (text, cause) => expect(hullsIn(text)).rejects.toThrow(cause));
});
