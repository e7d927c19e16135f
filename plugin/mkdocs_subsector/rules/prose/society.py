"""Sentences on a world's people, government, law, port and technology."""

from mkdocs_subsector.rules.prose.phrases import table

PEOPLE = table("""
empty: [Nobody lives here|The place is uninhabited|No one has settled here]
few: [Only|No more than] about {people} people live here
few: The population is about {people}, [few enough to know one another by name|so every new face is
  noticed]
few sealed: Some {people} people [share|keep up] [a sealed outpost|a few pressurised shelters]
few open: A [settlement|community] of some {people} has the [whole world|place] to itself
town: About {people} people [live here|have settled here|make a living here]
town planet: With only {people} inhabitants, most of the world is [left to itself|empty]
town sealed: Some {people} people live [behind airlocks|in sealed habitats], [where maintenance is
  everyone's business|on air that they must make themselves]
town water arid: Its {people} people [keep close to the water|seldom settle far from a shore]
town wisp: Its {people} inhabitants [spend most of their lives indoors|keep mostly under cover]
town tainted: Its {people} inhabitants [think no more of a mask than of a hat|know a worn filter by
  the taste]
millions: The population [stands at|has reached|is put at] {people}
millions: Some {people} people live here, [enough for real cities|in towns and cities of every size]
millions sealed: Sealed [cities|warrens] hold some {people} people
millions Na: Its {people} people [can grow little, and food is dear|have little farmland to feed
  them]
Ag: [Farming|The harvest] [supports|sets the calendar for] most of its {people} people
Ag: Its {people} people grow [more than they can eat|food enough to export]
Ri: Its {people} people [live well|are, by most standards, rich]
Po peopled: Its {people} people [scrape a hard living|get little from the land without a struggle]
De peopled: For its {people} people, water is [wealth|never far from mind]
As peopled: Some {people} people live [in and among the rocks|tunnelled into the rocks]
drowned water peopled: Its {people} people live [afloat, or on what little land there is|with the
  sea on every side]
billions: Some {people} people [crowd|fill] its cities
billions: The census, [always out of date|when last anyone finished one], gave {people} people
In: [Heavy industry|Manufacturing] employs much of its population of {people}
pop?: [Whether anyone lives here is not known|No census is on file]
""")

GOVERNMENT = table(
    """
gov0: [There is no government|Nobody is in charge]
gov0: Families and [friends|partners] settle their own [affairs|quarrels] without a government
gov1: A company [runs the place|is landlord, employer and government in one]
gov1: [Authority lies with|The last word belongs to] the company's managers
gov2: [Every citizen has a vote on every question|Decisions are put to a vote of all]
gov2 few: [Matters are settled|Everything is decided] by a show of hands
gov3: A [closed circle|small elite] [governs and picks its own successors|keeps power to itself]
gov3: Power [stays within|never leaves] a small ruling class
gov4: [Elected representatives govern|The people elect their leaders]
gov4 many: [An elected assembly makes the laws|Governments come and go by the ballot]
gov5: Rank [goes to|belongs to] those who [keep vital works running|hold the technical skills]
gov5: Technical experts rule [like barons|through ties of service and loyalty]
gov6: [The government answers to|Orders come from] an outside power
gov6: Those in charge were [appointed|put there] from elsewhere
gov7: [Rival governments divide the place|No one government speaks for everybody]
gov7 many: Several [states|nations] [compete for the upper hand|eye each other across their borders]
gov8: [Career officials|Departments of trained experts] [run everything|do the governing]
gov8: Government is [the work of a professional civil service|left to the civil service]
gov9: [A remote bureaucracy governs|Faceless agencies rule] by [form and regulation|procedure]
gov9: The bureaucracy [answers to nobody|has long since stopped listening to the public]
gov10: A [much-loved|popular] dictator [rules|holds all power]
gov10: One ruler commands both the state and the people's devotion
gov11: [One leader rules, obeyed rather than loved|Power rests with a single, unloved ruler]
gov12: A [popular|widely admired] [party|inner circle] [holds power|governs]
gov13: [A priesthood governs|The clergy are the government]
gov14: One religious leader [holds absolute power|rules in the name of the faith]
gov15: A small group [controls every part of life|rules, and watches everyone]
strange: The government is of no familiar kind
""",
    "peopled",
)

LAW = table("""
law0: , and [no weapon is forbidden|visitors may carry what they like]
law0: ; [going armed is a private matter|no law says what anyone may carry]
lax: , and [a sidearm draws no comment|the law has little to say about personal weapons]
lax: ; only the [most dangerous|worst] weapons are banned
lax ruled: , with a light hand where weapons are concerned
lax: , and [few|hardly any] personal weapons are restricted
law1: ; almost anything short of explosives may be carried
law2: ; energy weapons are banned, though slug throwers are not
law3: , and the law draws the line at heavy weapons
law4: , and [assault weapons|submachine guns and anything heavier] must stay aboard ship
law4: ; a pistol is legal, but not a submachine gun
law5: , and [any weapon that can be hidden is banned|the law forbids concealable weapons]
law6: , and [shotguns and stunners are the only legal guns|no firearm but a shotgun or stunner is
  allowed]
firm: , and [weapons are regulated|there are real limits on what a visitor may carry]
law7: , and even shotguns are [banned|illegal]
law8: , and [even blades and stunners are banned|the law forbids so much as a blade]
law9: , and no weapon may [leave its owner's home|be carried outside the home]
strict: ; [visitors should leave their guns aboard|the law is strict, above all about weapons]
strict: , and [private guns are out of the question|the police take a close interest in strangers]
strict: ; [there is a rule for everything|permits are needed for most things]
harsh: , and [owning any weapon is a crime|weapons of every kind are outlawed]
""")

PORT = table("""
portA spacefaring: The [excellent|first-class] starport [can build a starship|has yards for
  starships]
portA: The starport is [excellent|among the best]
portA: Ships find [every service|refined fuel and all they could need] at the port
portB: The port is a good one, with refined fuel and [yards for overhauls|a yard for in-system
  craft]
portB: The port can [do almost anything short of building a starship|refuel and overhaul a ship]
portB: [An annual overhaul|Refined fuel] can be had at the [well-found|well-equipped] port
portC: The port [is a routine affair of|runs to] unrefined fuel and [ordinary|basic] repairs
portC: A ship can get repairs and unrefined fuel at the [modest|workaday] port
portC: The port is [nothing special|adequate|plain but serviceable]
portC: Mechanics at the port can [patch a hull|manage most repairs] but not a full overhaul
portC: Traders [find|can count on] a routine port with unrefined fuel
portD: A ship that breaks down here will find no help at the [run-down|threadbare] port
portD: The port amounts to [a few sheds and|little more than] a tank of unrefined fuel
portE: Ships set down at a frontier [field|site] with no services
portX: [Nobody has built|The charts show no sign of] a starport
portD: The port [sells unrefined fuel but mends nothing|offers little beyond unrefined fuel]
portD: Unrefined fuel is [all that the port can offer|the one service at the shabby port]
portE: The port is [a beacon and a bare place to set down|no more than a marked landing site]
portE: [No fuel is sold|Nothing is for sale] at the frontier [landing site|port]
portX: [There is no starport|No port of any kind awaits a ship]
portX: [Without a starport|With no port to guide them], pilots [pick their own spot|set down at
  their own risk]
port?: [No port is listed|What a ship will find on arrival is anyone's guess]
""")

PORT_TAILS = table("""
portE giant: , so ships [skim a gas giant|rely on skimming] to move on
portX giant: , though a gas giant offers fuel to ships with scoops
unfuelled giantless: , and there is no gas giant to skim
empty port: , with no settlement behind it
amber: , and the charts [post an amber warning|mark the system amber]
peopled industrial: , and local machines [would be antiques on most worlds|are sturdy and
  old-fashioned]
peopled industrial: ; spares for a starship are beyond local industry
peopled industrial:
peopled prestellar: , and [satellites are|spaceflight is] the height of local technology
peopled stellar:
port navy: , and the navy [keeps|has] a base in the system
port scouts: , and the scouts [keep|maintain] a base [nearby|in the system]
peopled primitive: , and local technology [has not reached|stops short of] electric power
peopled primitive port: , though all its machinery is imported
peopled industrial: ; local technology is [of the early machine age|that of factories and railways]
peopled industrial: , and anything [with a microchip in it|fit for spaceflight] has to be imported
peopled prestellar: ; [local technology can reach orbit, but not the stars|home-built craft cannot
  leave the system|starships are still foreign marvels]
peopled prestellar: , and local [engineering|technology] stops short of the jump drive
peopled prestellar:
peopled stellar: , and [gravitics are part of daily life|local technology is of the starfaring age]
peopled advanced: , and local technology is [well ahead of most|a marvel to most visitors]
""")
