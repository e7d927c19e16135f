"""Hooks that come from a world's people and institutions, or from the lack of any."""

from mkdocs_subsector.rules.prose.phrases import table

_SETTLED = table(
    """
: {Patron} is looking for a [sister|business partner|witness] who came to {name} [six|twelve] years
  ago and [now denies ever living anywhere else|is listed as both dead and married].
: A consignment of {cargo} is waiting for the crew, paid for and in their name. [They never ordered
  it|Its sender died this morning|Two strangers are watching to see who collects it].
: A dying stranger leaves the crew [a half share in a business|the care of a child|a list of five
  names], with the words "[not the brother|before the anniversary|they know]".
: Someone has been trading on {name} under the name of the crew's ship, and has left [debts|a broken
  engagement|a reputation for heroism].
: A local custom makes the crew [hosts of a funeral|godparents|answerable for a thief] through an
  innocent mistake. [To refuse is a deadly insult|The duty lasts a year and a day|Somebody arranged
  the mistake].
town: The [treasurer|schoolteacher|oldest inhabitant] has been found dead, and everyone is related
  to a suspect. Only the crew can be trusted to ask questions.
town: A rumour of [a rich strike|buried cargo] has emptied every workshop. {Patron} started it, and
  now needs it stopped.
town: Half of the settlers want to give up and leave. The rest have [hidden the charter|offered the
  crew money to say that the ship is full].
millions: The [museum's|university's] greatest treasure is a fake, and its keeper wants the real one
  stolen back before [the jubilee|an expert calls].
millions: Two gangs are dividing up the [freight|gambling] business, and each takes the crew for the
  other's hired help.
many ruled: A tax collector has [found a second set of books|been too honest for his own
  good|inherited the largest debt on the rolls], and needs [an escort to the capital|somewhere to
  hide for a week|to be thought dead].
lax: A bounty hunter, armed to the teeth and within the law, has a warrant with [a crew member's
  face|the right name and the wrong face] on it.
firm ruled: A customs officer will overlook [an expired permit|an undeclared crate] if the crew
  [carry a marked parcel|inform on a passenger].
strict ruled: A curfew catches the crew far from the ship, and the only open door belongs to [a
  banned society|the chief of police].
strict ruled: A smuggler is to be sentenced in [three|five] days, and her family will pay for [the
  evidence to go astray|a witness to be found].
portC: The port's best mechanic has [been kidnapped|walked out] with the crew's drive in pieces on
  the floor.
portX: The crew have set down on [sacred ground|the subject of a long lawsuit], and by morning there
  is a fence round the ship.
few: Everyone here tells the same story about [how the founder died|the last ship to call], word for
  word. A child tells a different one.
few: The only [doctor|mechanic|teacher] wants to leave on the crew's ship. The others [cannot afford
  to allow it|offer to trade for one of the crew].
few: The settlement has more [beds|graves|place settings] than its records explain, and [is very
  eager for the crew to stay|wants the crew gone by nightfall].
town: A [fever|wasting sickness] is spreading, and there is medicine for one patient in [three|ten].
  As outsiders, the crew are asked to [guard it|decide who gets it].
town: Two founding families are to be joined by a wedding, and [the bride|the groom|the dowry] has
  turned up in the crew's hold.
millions: A [singer|boxer|preacher] known to everyone here needs to [vanish for a month|reach the
  far side of the world unseen], and picks the crew.
billions: A whole district has dropped out of the official records, [with a million people in it|and
  its people prefer it so]. {Patron} needs someone fetched from inside.
billions: One of the crew is the double of a [wanted agitator|missing celebrity], and the crowds
  have noticed.
gov0: With no court to go to, two [households|camps] ask the crew to judge a [killing|broken
  bargain]. Both have sent gifts.
gov0: A newcomer with [twenty hired guns|a charter from far away] has proclaimed a government.
  People are collecting money for [a reply|someone to end it].
gov1: The company is [about to close the operation and abandon its staff|hiding the accident
  figures]. A [bookkeeper|foreman] has the proof and needs a way out.
gov1: Workers whose contracts [never seem to end|have been sold to a new owner] want the crew to
  carry a petition to head office. Security wants their names.
gov2: A vote on [expelling all offworlders|seizing visiting ships for the common good] is set for
  [tomorrow|the end of the week]. Anyone may address the meeting.
elected: The coming vote is close, and [a box of ballots|the one witness to a bribe] must cross the
  world in time. Both sides would like to charter the ship.
clique: The heir to a seat among the rulers has [fled|joined the opposition|been swapped for a
  double]. The family wants it dealt with by outsiders.
clique: One of the ruling circle means to [defect|publish a memoir], and the rest each suspect
  someone different.
gov5: The master of the [power|water|transport] works has died without passing on its secrets. [Two
  apprentices|Three heirs] bid for the help of the crew's engineer.
gov6: The governor's [pay chest|list of informers] has gone missing. The occupiers and the
  resistance each believe that the crew have it.
gov6: An order recalling the governor has been [lost|forged|intercepted], and {patron} wants the
  true text delivered in public.
gov7: Two rival governments each claim the right to [tax|inspect|arrest] the crew, and a third
  offers protection for one small favour.
gov7: Peace talks need neutral ground, and the crew's ship is chosen. One delegate [does not wake
  up|has brought a bomb|is an impostor].
offices: A clerical error lists [the captain as dead|the ship as a public building]. The one
  official who can correct it [has gone into hiding|wants something in return].
offices: Two departments are at quiet war over [a warehouse of {cargo}|a forgotten budget], and each
  deputises the crew.
gov10: The beloved ruler [has not been seen in the flesh for a year|wishes to travel in disguise],
  and an aide needs a discreet ship.
ruler: The ruler is dying, and the [named successor|only surgeon who could help] is [in prison|in
  hiding]. Several officers would like things left that way.
faith: A holy relic has been [stolen|found to be a recording device]. The clergy need unbelievers to
  go where the faithful may not.
faith: The crew's arrival fits a prophecy [rather too well|that the clergy had hoped was forgotten].
law0: A dealer is auctioning [a warship's missiles|something from a weapons laboratory], quite
  legally. {Patron} wants it kept from the likeliest buyer.
lax: A [careless word|spilled drink] earns one of the crew a challenge to a duel. The challenger
  [was paid to give it|badly wants to lose].
firm ruled: A weapon that the crew handed in on arrival has been used in a
  [murder|robbery|kidnapping], [and the receipt has vanished|by someone who could open the armory].
strict ruled: A passenger is arrested for [owning a banned book|carrying a kitchen knife|a joke],
  and has the only key to the crew's payment.
harsh ruled: The crew's official escort quietly asks [to be smuggled out|them to carry a letter]. It
  may be a test.
primitive: An offworlder with [a crate of modern rifles|a medical kit] is posing as a
  [prophet|wizard]. {Patron} wants the fraud brought home.
industrial: A local inventor has built something [generations ahead of its time|that should not
  work], from parts of a wreck whose owners want it back.
prestellar many: The first home-built [deep-space craft|orbital station] is in trouble. Its makers
  need a rescue that nobody will ever hear about.
advanced: A [prototype|thinking machine] has walked out of its laboratory and [booked
  passage|applied to join the crew].
Ag: A blight is moving through the crops, [in suspiciously straight lines|just ahead of a seller of
  resistant seed].
In: A strike has stopped the factories with the crew's cargo inside. [Both sides offer|A gangster
  offers] to release it, at a price.
Ri: A [grand ball|charity auction] needs colourful guests, and {patron} needs ten minutes alone in
  the host's library.
Po: People have pooled their savings to buy [a water plant|a field hospital] from a swindler. They
  can offer only a tenth of whatever is recovered.
Na: The food shipment is [three weeks late|spoiled], and someone [knew in time to buy up every
  store|is selling it by the tin].
yard: A ship in the yard has been [finished, but its buyer never came|found to have a sealed cabin
  that is on no plan]. The manager wants it quietly moved.
portD: The port's fuel is being [watered|siphoned], and the last ship to fill up here never arrived.
portE: The landing beacon has been moved, [and one ship has already crashed|by someone who lives
  well on salvage].
amber: {Patron} wants a [daughter|colleague] brought out, whatever the travel warning says. The
  person in question refuses to go.
""",
    "peopled unbarred",
)

_OTHERS = table("""
: {Patron} will pay for [a fresh survey|a week of sensor readings] of {name}, and is oddly
  particular about [one valley|the dates|who sees the results].
deserted: The charts say that nobody lives here, yet [a light is burning|someone has just asked the
  ship for its papers|there are fresh graves].
empty: A colony was tried here once. {Patron} wants [its records|its payroll|proof of why it
  failed].
deserted: A castaway has survived here for [three|eleven] years, and [begs the crew not to report
  it|keeps speaking of the others].
empty unbarred: Two firms are racing to plant a claim on {name}. It holds only if someone stays for
  [thirty days|a full season], and both are hiring.
empty: Someone is using this empty place to store {cargo}, and [is due back today|has left a machine
  on guard].
red: {Patron} will pay very well to be taken past the interdiction, [for one hour on the ground|and
  does not need a ride back].
red: A distress call is coming from inside the interdiction. The picket [denies hearing it|is
  jamming it].
red: Something has slipped out through the blockade, and the navy is searching every ship. It is [in
  the crew's hold|one of the passengers].
navy unbarred: A [deserter|junior officer] from the naval base has [a code book|proof of rigged
  supply contracts], and an hour's start on the marines.
navy unbarred: The navy wants a civilian ship to [act as bait|play the enemy in an exercise].
  Someone has loaded live rounds.
scouts unbarred: A scout is [overdue|back early, and will not speak]. The base would like the route
  retraced by someone who is not on its books.
scouts unbarred: The scout base is selling off an old [courier|survey drone], and someone forgot to
  wipe its [charts|memory].
pirates: The pirates based here offer safe passage in return for [carrying a wounded captain to a
  surgeon|news of one ship's schedule].
pirates: {Patron} needs a ransom taken to the pirates' base, and the hostage [brought
  back|identified].
""")

HOOKS = _SETTLED + _OTHERS
