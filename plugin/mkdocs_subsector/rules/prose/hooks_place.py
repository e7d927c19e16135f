"""Hooks that come from the ground, the air and the rest of the system."""

from mkdocs_subsector.rules.prose.phrases import table

HOOKS = table("""
: {Patron} has [the last log|half the flight recorder|a single picture] of a ship lost near {name}
  with a hold full of {cargo}, and wants it found.
: A [lifeboat|low berth|message drone] is drifting in towards {name}. It was launched [eighty years
  ago|from a ship that is still in service|by a ship that, the registry says, was never built].
: {Patron} wants [a relative's ashes|a locked case|an unmarked beacon] left at an exact spot on
  {name}, and no questions asked.
: A [yacht|survey ship|freighter] is circling {name} with [its locks open and dinner on the
  table|every light on and no reply to hails]. Its orbit will decay in [two|five] days.
: A mine left from a forgotten war has [woken and begun to follow the ship|attached itself to the
  hull, and asks for a password].
: {Patron} is sure that [a famous explorer|a mutineer|a deposed queen] is buried on {name}, along
  with [a diary|a fortune in {cargo}].
: The system's star is [flaring|dimming] to a pattern. The astronomer who [predicted it|first
  reported it] wants passage out at once.
: A container of {cargo} is tumbling in orbit, free to whoever takes it. [Something inside is
  knocking|It is bait, but meant for another ship].
belts: An ore barge has left the belt [with nobody at the helm|a month early], on a course that ends
  at {name}.
belts: Someone is moving the marker beacons in the belt, [a little each week|to hide one particular
  rock].
belts: A hermit in the belt pays for supplies with [coins of no known state|parts of a machine that
  nobody can identify], and has missed the last delivery.
giant: A moon of a gas giant here [is missing from the latest survey|has begun to broadcast music].
  {Patron} wants a close look.
giant: Two captains have bet [their ships|a year's profit|an heirloom] on a skimming race, and one
  needs [a pilot|an honest judge|a saboteur found] by morning.
light: A [climber|surveyor] is stuck on a spire of rock that could stand only in low gravity, and a
  ship's drive would topple it.
planet land: A [quake|landslide] has opened a cave [lined with carvings|stacked with crates of
  {cargo}], and the next one will close it.
planet: A map of {name}, bought in a job lot, marks [a road|a tower|a landing field] that no later
  survey shows. {Patron} wants to buy it, too badly.
open land: A party of [botanists|hunters|film makers] went into the back country a month ago. Their
  [guide|pack robot] has come back alone.
water: Something in the water is [making those who drink it share dreams|eating through ships' fuel
  tanks], and {patron} wants it traced to its source.
oceans: A migration of huge sea creatures has changed course for the first time on record. {Patron}
  wants to know what they are avoiding.
windy land: A seasonal gale will ground every craft in [six|ten] hours. A passenger has [wandered
  off|just remembered what was left at camp].
As: A rock on no chart has [changed its own orbit|begun to give off heat|a door in it]. [Two
  prospectors have|A salvage firm has] noticed as well.
As peopled: Two [families|syndicates] hold papers for the same asteroid, and [someone has fitted it
  with a drive|its only witness has booked passage with the crew].
belts: A prospector in the belt is calling for [a doctor|a tow|a witness], but [will not give a
  position on an open channel|has been dead for a month].
belts: {Patron} has bought a claim in the belt unseen, and needs [its squatters moved|to know why it
  was so cheap|an assay done in secret].
giant: A ship skimming a gas giant has [lost power and is sinking by the hour|sighted a hull far
  below it in the clouds]. Only the crew are near enough to [reach it|act].
giant: Something [is shadowing|has been hailing] ships that refuel at a gas giant here, [using the
  code of a vessel lost in an old war|and it knows their captains' names].
unfuelled giantless: A [liner|trader|yacht] has been stranded here for [weeks|months] with dry
  tanks. Those aboard will [pay anything for|stop at nothing to get] the crew's fuel.
unfuelled giantless: {Patron} sells the position of a hidden fuel cache, the only one in the system,
  and asks just that [one crate be fetched from it|its keeper be brought home].
airless planet: A line of [footprints|wheel tracks] crosses the dust, [a thousand kilometres from
  any landing|and stops in the middle of a plain]. {Patron} wants to know who made it.
airless planet: A fresh impact has laid open [a buried hangar|a seam of something valuable|a shaft
  with smooth walls], and [more debris is on the way|the rim is starting to slide].
airless: A [solar flare|meteor swarm] is [six|nine] hours away, and a [survey party|salvage team] is
  out in the open with [a dead radio|a broken crawler].
sealed peopled: The air plant is failing, and the spare parts [were sold years ago|are in a crate
  that the crew just delivered, full of sand]. Few people know yet.
sealed peopled: A body is found outside an airlock [with no suit|in someone else's suit]. The log
  shows that [the door never opened|it was opened with a crew member's pass].
Ic: A core drilled from the ice holds [a piece of worked metal|cells that are still alive|a warning
  beacon]. {Patron} wants the rest dug out.
Ic peopled: Ice cutters have broken into a [cavern|frozen wreck], and the shift that went in [has
  not come out|came out one person larger].
De planet: A dust storm has uncovered [a ship's tail fin|the top of a tower|a paved road]. The next
  one, due in [two|four] days, will bury it again.
De peopled: Someone is [tapping|poisoning|buying up] the water reserves, and [suspicion falls on the
  newest arrivals|the engineer who noticed has disappeared].
De planet: {Patron} has a survey that shows water deep under the desert, and needs a ship to [carry
  the drill|get there first].
water arid peopled: The [lake|inland sea] that everyone depends on is dropping by the week. [Each
  shore blames the other|An offworld firm has a pump for sale, and arrived suspiciously early].
water arid: A shrinking sea has left [a wreck|a ring of standing stones] on its bed, [ringed by mud
  that will not bear a ship|and looters are on their way].
oceans: A courier carrying {cargo} lies [on a ledge above an ocean trench|in deep water]. {Patron}
  has the position, but not the salvage rights.
oceans peopled: [Boats|Divers] are going missing off one stretch of coast. People blame [a sea
  beast|each other], but the wreckage shows [laser burns|tool marks].
oceans peopled: The worst storm in memory is [a day|hours] from a low-lying settlement, and the
  crew's ship can lift [half|a third] of those who live there.
drowned water: An island has appeared where the charts show open sea. [Three parties mean to claim
  it|It is moving|It is warm to the touch].
drowned water peopled: A floating [village|refinery] has slipped its moorings and [answers no
  calls|is drifting towards a rival's waters].
alien seas: The seas hold a compound worth a fortune to [drug makers|chemists]. {Patron} needs a
  tankful, and [plays down|has not mentioned] what it does to tanks.
acid: A [research crawler|cargo lander] is down, and its seals will last [five|eight] more hours.
  Its owners care more about [the samples|the cargo] than the passengers.
acid: {Patron} wants a new protective coating tested on the surface, [by someone else|on the crew's
  own hull].
air10: Lights move in the [haze|clouds] and [copy|answer] a ship's signals. {Patron} wants proof
  that they are alive.
tainted peopled: A batch of [counterfeit|faulty] filters is making people ill, and the crates [bear
  the name of the crew's ship|lead back to a public benefactor].
tainted: {Patron} believes that the taint in the air [is the source of a valuable drug|is not
  natural], and needs samples from where it is worst.
wisp: A [glider|balloon] built for the very thin air has come down in rough country. Its pilot has
  respirator charge for [a day|two days] and [pictures that someone wants destroyed|a famous name].
air13: Something valuable has fallen from the heights into the crushing air below. {Patron} has [one
  pressure crawler, second-hand|a winch and a plan].
air14: The only way between two breathable basins is over airless highland, and [a convoy|an
  expedition] has stopped halfway.
unusual: The atmosphere is [changing|due for one of its rare clearings], and {patron} wants
  instruments on the ground before it happens.
clean land: {Patron} wants a [live specimen|breeding pair] of an animal known from one blurred
  picture. It is [cleverer|far larger|more sociable] than anyone thinks.
clean: A [spore|vine|swarm of small creatures] has got into the ship while the hatch stood open, and
  [likes the wiring|turns out to be worth money|is spreading].
heavy: A lander with a load of {cargo} is too damaged to lift in the high gravity, and [the ground
  under it is giving way|its pilot cannot be moved].
light many: The great local sport is [a race of long leaps|a kind of aerial wrestling] in the low
  gravity. A [champion|bookmaker] needs [protection|a stand-in] until the final.
""")
