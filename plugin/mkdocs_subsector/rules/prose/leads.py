"""Opening sentences, by how remarkable their subject is, and then by the topic that they cover."""

from mkdocs_subsector.rules.prose.phrases import table

LAST_RESORT = "The [charts|pilots' guides] have little to say about {name}"

_OVERRIDING = {
    "zone": table("""
red: {Name} is [under interdict|a red zone], and [ships are forbidden to call|the navy turns
  visitors away]
red: No ship may lawfully [visit|call at] {name}, which the charts mark in red
red: The first thing to know about {name} is that travel there is forbidden
uncharted: {Name} is a point of light on the charts, and no more
""")
}

_STARTLING = {
    "land": table("""
As: {Name} is [less a world than a scatter of asteroids|a belt of tumbling rock|a drift of
  asteroids], the largest some {km} across
As: Where a planet might have formed, {name} has only [rubble|a ring of broken rock|asteroids]
As: Pilots come in to {name} slowly, [picking a way among|matching orbits with] its asteroids
drowned water: {Name} is [ocean from pole to pole|one unbroken sea], with [hardly a rock above the
  tide|next to no dry land]
drowned water: From orbit {name} shows [nothing but water and weather|almost no land at all, only
  ocean]
drowned water: A wave on {name} can circle the [globe|planet] without meeting a shore
drowned alien: {Name} lies drowned under [a single ocean|one vast sea], and it is not water
"""),
    "air": table("""
air12: The air of {name} [works its way through any seal|gets into any suit] within hours, and
  [kills what it finds|burns whatever it reaches]
air12: On {name} a vacc suit only buys time, for the insidious atmosphere [always finds a way
  in|defeats every seal]
air11: {Name} is wrapped in [corrosive cloud|an atmosphere that eats metal], and nobody lasts long
  there without a vacc suit
air11: Ships leave {name} with their [paint stripped|hulls etched] by its corrosive air
"""),
    "people": table("""
billions sealed: Some {people} people live on {name}, and not one of them can [breathe|take a
  breath] outdoors
billions sealed: {Name} keeps {people} people alive [behind airlocks|in sealed cities], on a world
  that would kill them in minutes
pop10: {Name} [teems with|is crowded with|carries the weight of] {people} people
pop10: With {people} inhabitants, {name} is [one of the great hives of settled space|a market that
  no trader can ignore]
empty clean: {Name} has [good air|air fit to breathe] and, [oddly|for all that], nobody to breathe
  it
"""),
}

_NOTABLE = {
    "land": table("""
De planet: {Name} is [a desert from pole to pole|a world of dust and bare stone|one long drought]
De planet: [No sea breaks|Not one sea interrupts] the [deserts|dry plains|wastes] of {name}
De planet: Whatever else a crew brings to {name}, a desert world, it should bring [something to
  drink|its own water]
Ic: What water {name} has is locked in ice [as hard as rock|that shines under a black sky]
Ic: Ice [gleams|glitters] on {name}, [as old as the world itself|and has never known a thaw]
alien seas: The seas of {name} [look inviting from orbit|shine like any others], but they are not
  water
alien seas: Something other than water [fills the seas|laps the shores] of {name}
Ga: {Name} is [the kind of world that colonists dream of|a garden world], with open seas and [mild,
  living|fertile] country
Ga: Crews [long in space|tired of canned air] [look forward to|find reasons to call at] {name}, a
  garden of land and sea
isles water: {Name} is a world of islands, [strung|scattered] across an ocean that covers nine
  tenths of it
"""),
    "air": table("""
air13: On {name} only the [heights|high plateaus] have breathable air; lower down it is
  [crushingly|far too] dense
air14: The thin air of {name} pools in its [lowlands|deepest basins], and can be breathed nowhere
  else
unusual: The atmosphere of {name} [fits no standard class|is an oddity], and crews should ask what
  gear it calls for
air10: {Name} has [a sky and weather of its own|an exotic atmosphere], but nothing in it that a
  human can breathe
heavy clean: {Name} is a [big|massive] world, where the air is good but every [step|stair] is hard
  work
"""),
    "people": table("""
billions: {Name} is home to {people} people, and [rarely quiet|feels like it|has room for few more]
In: The [factories|foundries and workshops] of {name} [support|keep] a population of {people}
billions: [Few worlds are as populous as|It is hard to be alone on] {name}, with its {people}
  inhabitants
pop1: The whole population of {name}, some {people} people, could [sit down to one meal|meet in one
  room]
pop1: Only about {people} people live on {name}, and [a stranger is an event|all of them know when a
  ship comes]
empty: [Nobody lives on {name}|{Name} has no inhabitants|No one calls {name} home]
deserted: {Name} is uninhabited, [and a ship that calls has it to itself|so a crew in trouble is on
  its own]
deserted: A ship that hails {name} gets no answer, for the place is uninhabited
Ag: [Food is what {name} is known for|Harvest is the great event of the year on {name}|The soil of
  {name} is generous], and its {people} people [eat well|live by the seasons]
Ri: {Name} is [a wealthy world|prosperous], and its {people} people [are used to comfort|like it to
  show]
Ag: {Name} [grows more food than its {people} people can eat|lives by its harvests, and is home to
  {people} people|is a farming world of {people} people]
"""),
    "rule": table(
        """
gov7 many: {Name} has no one government but several, [each jealous of the rest|and the law changes
  at every border]
gov0 law0 many: {Name} gets by with no government and no law, [and people see to their own
  safety|which suits some visitors very well]
harsh ruled: {Name} is [a tightly policed world|a place of permits and searches], where no visitor
  may keep a weapon of any kind
harsh ruled: Crews bound for {name} [lock up every weapon|empty their pockets] before they land, for
  its law is [extreme|as severe as any]
harsh ruled: Little is permitted on {name}, and [weapons least of all|never a weapon]
gov7 many: Ask who rules {name} and the answer depends on [where the ship comes down|which of its
  rival states is listening]
gov10 many: One face is known to everyone on {name}, that of its [adored|popular] dictator
gov15: Nothing on {name} is private from the small circle that rules it
gov13 strict: A priesthood rules {name}, and its law [is strict|leaves little to conscience]
gov6 strict: {Name} is ruled from elsewhere, under laws that [keep it quiet|allow no private guns]
""",
        "peopled",
    ),
    "port": table("""
portA spacefaring: Starships are [built|laid down and launched] at {name}, whose port is [of the
  first class|as good as any]
portA: Captains [plan their routes around|go out of their way for] {name}, for the sake of its
  excellent port
portA navy: {Name} is a navy world, with an excellent port and [warships overhead|a base to guard
  it]
unfuelled giantless: {Name} is easier to reach than to leave, with no fuel for sale and no gas giant
  to skim
peopled advanced: The technology of {name} [is far ahead of the common run|makes most visitors feel
  like rustics]
peopled primitive portX: {Name} has no starport, and its people live [by hand tools and
  muscle|without electricity]
"""),
}

_ORDINARY = {
    "land": table("""
planet arid water: {Name} is [a dry|a thirsty|a mostly parched] world, with [a few small
  seas|scattered lakes and shallow seas]
planet arid water: Water is [scarce|precious] on {name}, where it covers only about {share} of the
  surface
planet mixed water: Land and sea share {name} [almost evenly|in roughly equal parts]
planet mixed water: {Name} is a world of [broad continents and enclosed seas|long coasts and wide
  interiors], {km} across
planet wet water: {Name} is mostly ocean, with [a few continents|its land in scattered masses]
planet wet water: Seen from orbit, {name} is [more sea than land|sea first and land second]
planet dry airless: {Name} is a [cratered|scarred|bare] ball of rock, {km} across
planet dry airless: [Little but falling rock|Nothing but sunlight and meteors] has ever shaped the
  face of {name}
tiny dry: {Name} is [a mere|only] {km} across, a dry [speck|pebble] of a world
"""),
    "air": table("""
tainted: The air of {name} [seems wholesome|passes for good] at first, but it is tainted and must be
  filtered
tainted: A filter mask is the first thing to pack for {name}, whose air is tainted
air3: The sky of {name} is [dark even at noon|deep and clear], its air too thin to breathe without a
  respirator
air2: {Name} asks two things of a visitor: a respirator for its very thin air, and a filter for the
  taint
tainted: Nobody goes out on {name} without a filter mask, for the air is tainted
air3: {Name} has [kept|held on to] just enough air to let a visitor go out in a respirator
air2: What little air {name} has is tainted, so a respirator is no use without a filter
air0 planet: {Name} [lies open to|turns in] hard vacuum, [silent and sharp-shadowed|under stars that
  never twinkle]
"""),
    "people": table("""
pop2: {Name} is [an outpost|a lonely posting] of some {people} people
town: {Name} is [thinly settled|still a frontier], with about {people} people in all
millions: Some {people} people [call {name} home|have made their lives on {name}]
"""),
}

RANKS = (_OVERRIDING, _STARTLING, _NOTABLE, _ORDINARY)
