"""Sentences on a world's ground, air and gravity."""

from mkdocs_subsector.rules.prose.phrases import table

LAND = table("""
As: There is no planet here, only [asteroids|a belt of rock], the largest about {km} across
As: The main body is an asteroid, [one among thousands|with smaller rocks for company]
size0 dry: The world itself is a dry rock of some {km}
planet dry airless: The surface is [all craters and dust|bare rock, pitted by ages of impacts]
planet dry airless: [Craters overlap|Dust and shattered stone run] from one horizon to the other
planet dry airless: The world itself is {km} of [dry, cratered stone|rock, with no ice worth
  marking]
De: [Dunes and stony plains|Dust flats and bare ridges] take the place of seas
De: The whole [globe|surface] is desert, [shaped by wind alone|without a sea on it]
De: Maps show [basins, ridges and plains|plenty of highlands and hollows], but not one coastline
Ic arid: Ice [lies in the shadows and|gathers] at the poles, over about {share} of the surface
Ic arid: Between the ice fields [lies|stretches] bare, cratered rock
Ic: Such water as there is lies frozen [hard as stone|in ancient sheets]
Ic mixed: About {share} of the surface is [old ice|sheeted in ice]
alien seas arid: [Lakes|Pools and narrow seas] of something other than water [lie in|fill] the low
  ground
alien seas: The seas are [a chemical brew|some stranger fluid], not water
alien seas land: Fluids other than water cover about {share} of the surface
seas arid: Most of the surface is dry, with [a few small seas|seas only in the deepest basins]
water arid: Water covers only about {share} of the [globe|surface], and [far inland there is
  none|the rest is dry country]
water arid: [Wide badlands|Great dry plains] separate a handful of [lakes and inland seas|small
  seas]
water arid: From orbit the seas look like [puddles|stains] on a [dusty|parched] globe
planet seas mixed: Seas cover about {share} of a globe {km} across
seas mixed: About {share} of the surface lies under [the sea|its seas]
water mixed: [Continents and oceans|Land and water] divide the surface [about evenly|between them]
water mixed: There is about as much sea as land, and [no shortage of coast|a long shoreline between]
oceans mixed: Rivers run [from wide interiors|off broad continents] to seas that cover {share} of
  the world
seas wet: The land lies [in a few large masses|well scattered], with open sea over {share} of the
  globe
water wet: Oceans take up [most of the surface|about {share} of the world]
oceans wet: Weather rolls in off [wide oceans|the great oceans] that [ring|surround] every continent
seas isles: The only land is [islands|in island chains], about a tenth of the surface
water isles: [Archipelagos|Strings of islands] are all that [break|interrupt] the ocean
seas drowned: One [ocean|sea] covers [all but a few specks of land|nearly everything]
hydro?: No survey has mapped the surface
air? planet: The planet measures about {km} across
air?: The surface has not been described in any detail
""")

AIR = table("""
air0: [There is no air at all|Outside is hard vacuum]
air0: Every trip outside [means|begins with] a vacc suit
air0: The vacuum [forgives no carelessness with a suit|makes a vacc suit everyday wear]
air1: The trace of gas that [clings to the ground|softens the horizon] is no substitute for a vacc
  suit
air1: The atmosphere is [a mere trace|so slight that only instruments notice it]
air2: The air is [both very thin and tainted|as foul as it is thin]
air2: The [very thin|meagre] air calls for [both respirator and filter|a filtered respirator]
air3: The air is [clean but very thin|too thin to breathe without a respirator]
air3: A respirator [is enough|will do] outdoors, under a [dark|deep-coloured] sky
air4: The thin air carries a taint that [calls for a filter|only a filter keeps out]
air4: Filter masks are a must in the thin, tainted air
air5: The air is thin but [wholesome|clean|fit to breathe]
air5: Newcomers [get short of breath|tire quickly] in the thin, clean air
air6: The air is [as good as any|sweet|clean and easy to breathe]
air6: No mask is needed [outdoors|to step off the ship]
air6: A crew can [open the hatch and breathe|leave its breathing gear aboard]
air7: The air is [plentiful but tainted|of standard pressure but needs filtering]
air7: [Only a taint spoils|A filter mask is all it takes to breathe] the air
air8: The air is [dense but wholesome|thick and clean]
air8: [Sound carries far|Even a breeze pushes hard] in the dense, breathable air
air9: The air is [heavy and tainted|dense, with a taint that clogs filters]
air9: Nobody should breathe the [thick|dense], tainted air unfiltered
air10: The exotic atmosphere [cannot be breathed|calls for an air supply, though not a full suit]
air10: Anyone who goes outside must carry an air supply
air11: The atmosphere [is corrosive enough to kill in moments|eats at anything left outside]
air12: The insidious atmosphere [defeats any seal|gets into any suit] within hours
air13: The air is too dense to breathe except [on the heights|high in the mountains]
air14: The air is too thin to breathe except in the [lowlands|deepest valleys]
unusual: The atmosphere [fits no standard class|is odd enough to need advice on gear]
air?: [Nothing is on record about|No probe has sampled] the atmosphere
""")

GRAVITY = table("""
size0: , and [a careless jump can be a long one|gravity is barely there]
tiny: , and [dropped things take their time to fall|a person weighs next to nothing]
tiny: , while gravity is a [feeble|mere] {g}
light: , and at {g} [visitors bound more than walk|newcomers overshoot every step]
light: ; the [low|light] gravity takes [weeks to get used to|some getting used to]
light: , and gravity is only {g}
light: , and [heavy loads lift easily|a walk keeps turning into a lope] at {g}
light: , while the [weak|gentle] gravity [makes newcomers clumsy|spoils a newcomer's aim]
light:
size6: , and gravity is [on the light side|a springy {g}]
size6:
earthlike: , and gravity [feels about right|is close to standard]
earthlike:
heavy: , and the high gravity [drags at every limb|makes any fall a bad one]
heavy: ; [visitors ache for weeks|everything weighs more than it should] in the high gravity
""")
