"""Hooks that come from neighbours and routes. `{other}` is the partner or the near world."""

from mkdocs_subsector.rules.prose.phrases import table

HOOKS = table(
    """
partner: The regular trader from {other} is [a week|ten days] overdue. [Its insurers|The families of
  its crew] want it found; [a local merchant|its owner] seems not to.
partner: Cargoes from {other} keep arriving [a ton light|a ton heavy|with new seals]. {Patron} wants
  someone to ride with the next one.
partner: A shipping line has [cornered|doubled its rates on] the trade with {other}. Small merchants
  offer a bonus to any ship that [defies it|gets a load through].
partner: A pest has come in with goods from {other}, and [an embargo|a quarantine] starts in
  [two|three] days. Everyone wants something shipped first.
partner: The trade agreement with {other} is up for renewal, and the envoy [trusts no scheduled
  ship|has gone missing with the only signed copy].
partner: Forged [bills of lading|letters of credit] are turning up on the run to {other}, [in the
  captain's handwriting|and the crew have just been paid with one].
partner: A merchant house here and one on {other} are sealing a merger with a marriage. Someone must
  carry [the reluctant groom|the dowry of {cargo}].
partner: Buyers on {other} have refused a whole shipment as [fake|contaminated]. The seller swears
  that it was sound when it left, and wants the switch found.
partner: Prices on {other} are about to [soar|collapse], and {patron} needs to get there before the
  news does.
comms: A courier pilot is too [ill|frightened] to fly, and offers the crew the mail contract for one
  run. One bag is [warm|not on the manifest].
comms: Two copies of one official order have come in by the mail, and they [say opposite
  things|differ by a single name].
backwater: A ship that nobody has reported missing has been calling at {name} [every ninety
  days|under three different names]. {Patron} wants to know whom it meets.
backwater peopled: An inspector is coming, the first in [twenty|thirty] years. People here have
  mistaken [a passenger|the crew's steward] for him.
near-portX: {Patron} needs to be put down on {other}, which has no port, and fetched again [in a
  month|whatever the radio may say].
near-De peopled: A tanker of water bound for {other} has been [impounded|hijacked] here, and those
  who paid for it cannot wait for the courts.
near-Ic: {Patron} has a permit to cut ice on {other}, and drilling gear that is plainly meant for
  something else.
near-acid: A probe sent into the air of {other} has [come back polished|gone on sending for a year].
  {Patron} wants to deliver a second.
near-gov6: The government in exile of {other} meets here in [a rented room|an old freighter], and
  wants [its seal|a leader] smuggled home.
near-ruler peopled: The ruler of {other} is sending a gift to {name}, and no local carrier will
  touch it.
near-elected peopled: A candidate for office on {other} once lived here under another name. Both
  parties are bidding for the proof.
near-drowned: {Patron} has bought a second-hand submarine and wants it shipped to {other}, {parsecs}
  away. The hatch is welded shut.
near-offices: The only copy of a deed to land on {name} lies misfiled in the archives of {other}.
  {Patron} needs it within the month.
comms: The mail courier has [broken down|arrived with nobody aboard], and one dispatch must reach
  the next stop [on time|unread].
comms: Someone is [reading|altering] the mail as it passes through {name}, and growing rich on it.
  {Patron} wants a false message planted as bait.
comms: A message has waited here for one of the crew for [two|seven] years. [It is dated next
  month|Somebody else has just tried to collect it].
backwater peopled: News comes late to {name}, and the crew are the first to know of [a bank's
  collapse|a death that changes an inheritance]. A fellow traveller begs them to keep quiet for a
  day.
backwater peopled: No courier calls here, and [a year of|a sack of] undelivered mail needs a
  carrier. Someone will go a long way to remove one letter.
backwater: Being off the mail routes, {name} is where [a fugitive banker|a key witness] chose to
  disappear. {Patron} has picked up the trail.
near-pirates: Raiders out of {other}, {parsecs} away, always know which ships are worth taking.
  {Patron} thinks that their spotter is here.
near-navy: A patrol from the naval base at {other} is stopping every ship, and [will not say what it
  is after|its officers' papers are slightly wrong].
near-scouts: The scouts at {other} have [withdrawn|quietly altered] their survey of {name}. {Patron}
  wants the original.
near-red: A small craft has limped in from the direction of {other}, which is interdicted. Its one
  passenger [remembers nothing|asks the crew to go back for the rest].
near-amber peopled: Refugees from {other} are arriving, and among them is [the official they fled
  from|a child whom three parties claim].
near-empty: A signal has been picked up from {other}, {parsecs} away, where nobody is supposed to
  live. {Patron} wants to be first there.
near-empty peopled: A promoter is selling plots on uninhabited {other}. The first settlers have
  paid, and have been told that the crew will take them.
near-uncharted: {Patron} has what may be the only chart of {other}, {parsecs} away, and needs a
  ship.
near-billions peopled: A recruiter from {other} is signing up the young with fine promises. None has
  written home, and their parents want to know why.
near-strict: A dissident from {other} is hiding here, and the agents sent to fetch her [try to hire
  the crew|have booked the next cabin].
near-law0 peopled: A [killer|swindler] has fled to {other}, where no law can follow. The victims
  have raised a bounty, payable [only if he is alive|on delivery].
near-portA: A ship fresh from the yards at {other} has been [stolen on its trials|abandoned here
  with its tanks full]. The builders will pay for its quiet return.
near-advanced peopled: A patient here will die without treatment on {other}, {parsecs} away, and [is
  wanted there for fraud|has heirs who would prefer a slow trip].
near-primitive: Carvings looted from {other} are passing through. {Patron} wants [one of them taken
  home|the buyer named].
near-Ag peopled: A herd of prize livestock from {other} needs shipping at short notice. The animals
  are [about to give birth|stuffed with contraband|not what the papers say].
near-gov7: A faction on {other} is gathering [arms|mercenaries] here, under cover of a trade in
  {cargo}.
near-faith: Pilgrims bound for {other} have been stranded here by their captain. One of them [is no
  pilgrim|carries the reason he ran].
near-few: Nothing has been heard from the outpost on {other} for [months|half a year]. {Patron} will
  pay for someone to knock on the door.
near-Ri: A runaway from a great house on {other} is [working|hiding] here under another name. The
  family offers one fee for a return, and a cousin offers more for none.
near-gov1 peopled: The company that owns {other} is buying up debts on {name}, [the crew's among
  them|through a dozen false fronts].
""",
    "unbarred",
) + table("""
red near-peopled: Exiles from {name} now live on {other}, and have saved for years to send [one
  letter|one of their number] home.
red near-port: Goods that can only have come from {name} are on sale at {other}. The navy wants the
  leak traced, and so do rival smugglers.
""")

NEAR = frozenset(
    need.removeprefix("near-") for hook in HOOKS for need in hook.needs if need.startswith("near-")
)
