"""The words of a fight. They are in the past tense, which suits a side of any grammatical number.

Each event has one or more wordings, which take turns.
"""

OUTCOMES = {
    "destroyed": "{side} destroyed",
    "disabled": "{side} disabled",
    "boarded": "{side} captured",
    "panicked": "{side} panicked",
    "escaped": "{side} escaped",
    "parted": "the sides parted",
    "mutual": "both sides beaten",
    "stalemate": "stalemate",
}

ENDINGS = {
    "destroyed": "{winner} won after {time}, leaving nothing of {side} but wreckage.",
    "disabled": "{winner} won after {time}, with no ship of {side} able to fight on.",
    "boarded": "{winner} won after {time}, and took a prize from {side}.",
    "panicked": "{winner} won after {time}, when {side} broke.",
    "escaped": "{side} got away to Distant range after {time}.",
    "parted": "The sides were out of each other's reach after {time}.",
    "mutual": "After {time}, neither side could fight on.",
    "stalemate": "After {time}, neither side had beaten the other.",
}

Phrases = dict[str, tuple[str, ...]]

# These begin a line.
NEWS: Phrases = {
    "scene": ("The ships met at {range} range, {where}.",),
    "orders to close": ("{side} ({ships}) meant to close and fight.",),
    "orders to hold": ("{side} ({ships}) meant to hold course and fight.",),
    "orders to open": ("{side} ({ships}) meant to fight from a distance.",),
    "orders to flee": ("{side} ({ships}) meant to run.",),
    "orders to board": ("{side} ({ships}) meant to close and board.",),
    "initiative": ("First to act was {order}.",),
    "found": ("{ship} got a sensor lock on {target}.", "{ship} picked {target} out of the dark."),
    "closed": (
        "{side} closed to {range} range.",
        "{side} bore in to {range} range.",
        "{side} cut the range to {range}.",
    ),
    "opened": ("{side} opened the range to {range}.", "{side} pulled away to {range} range."),
    "collided": (
        "{ship} ran into {obstacle}.",
        "{ship} turned too late, and struck {obstacle}.",
        "{obstacle} slammed into {ship}.",
    ),
    "beam hit": (
        "{ship} hit {target} with {battery}.",
        "{ship} raked {target} with {battery}.",
        "{ship} brought {battery} to bear on {target}.",
        "Fire from {battery} aboard {ship} cut into {target}.",
    ),
    "missile hit": (
        "{ship} launched {battery}, and {target} was hit.",
        "{battery} from {ship} ran {target} down.",
        "{ship} sent {battery} into {target}.",
    ),
    "fusion hit": (
        "{ship} blasted {target} with {battery}.",
        "Plasma from {battery} aboard {ship} washed over {target}.",
    ),
    "meson hit": (
        "{ship} reached inside {target} with {battery}.",
        "{ship} fired {battery}, and the burst came from within {target}.",
    ),
    "sand hit": ("{ship} scoured {target} with {battery}.",),
    "breaking up": ("The broken frame of {ship} gave way, for {points} more damage.",),
    "batteries flat": ("The emergency power on {ship} ran out, and it went dark.",),
    "tanks dry": ("The tanks of {ship} ran dry, leaving {turns} of emergency power.",),
    "mended": (
        "The {hands} of {ship} mended {points} damage, and had the {part} back in order.",
        "Aboard {ship}, the {hands} patched up the {part} ({points} damage mended).",
    ),
    "partly mended": ("The {hands} of {ship} jury-rigged the {part} ({points} damage mended).",),
    "Committed": (
        "The loss only made {side} angry: committed, +2 on one throw a turn.",
        "{side} swore to see it through: committed, +2 on one throw a turn.",
    ),
    "Resolved": (
        "{side} stood firm: resolved, +1 on one throw a turn.",
        "{side} closed ranks: resolved, +1 on one throw a turn.",
    ),
    "Indifferent": ("{side} took the loss and carried on.", "{side} kept going, without relish."),
    "Cowed": (
        "{side} wavered: cowed, −1 on one throw a turn.",
        "{side} began to lose heart: cowed, −1 on one throw a turn.",
    ),
    "Panicked": ("That was too much for {side}: panic spread, and the fight went out of them.",),
    "grappled": ("{side} grappled {target} and sent boarders across.",),
    "boarders gained": (
        "{side} forced a way forward ({score}).",
        "{side} cleared another passage ({score}).",
        "{side} pressed on toward the bridge ({score}).",
    ),
    "defenders gained": (
        "{side} held the hatches ({score}).",
        "{side} drove the boarders back ({score}).",
    ),
    "boarding tied": ("Neither party gave ground in the passages.",),
}

# These begin a line that changes little. The last wording sums up several turns of them.
LULLS: Phrases = {
    "searching": (
        "{ship} searched, but got no lock.",
        "The screens on {ship} showed nothing to aim at.",
        "{ship} searched for {times} without a lock.",
    ),
    "closing": (
        "{side} narrowed the gap, still at {range} range.",
        "{side} kept closing.",
        "{side} crept closer for {times}.",
    ),
    "opening": (
        "{side} drew off a little, still at {range} range.",
        "{side} kept pulling away.",
        "{side} edged away for {times}.",
    ),
    "dodged": (
        "{ship} steered clear.",
        "{ship} slipped past {obstacle}.",
        "{ship} steered clear for {times}.",
    ),
    "scraped": (
        "{obstacle} glanced off the armor of {ship}.",
        "The armor of {ship} shrugged off collisions for {times}.",
    ),
    "missed": (
        "{ship} fired {battery} at {target}, and missed.",
        "{battery} from {ship} went wide of {target}.",
        "{ship} tried {battery} on {target}, with no luck.",
        "{ship} missed {target} with {battery} on {times}.",
    ),
    "stopped by armor": (
        "{ship} hit {target} with {battery}, but the armor held.",
        "The armor of {target} turned {battery} from {ship}.",
        "The armor of {target} turned {battery} from {ship} on {times}.",
    ),
    "stopped by sand": (
        "{ship} fired {battery}, but {target} hid behind a cloud of sand.",
        "Sand from {target} soaked up {battery} from {ship}.",
        "Sand from {target} stopped {battery} from {ship} on {times}.",
    ),
    "leaking": ("{ship} trailed fuel.", "{ship} trailed fuel for {times}."),
    "patched": (
        "The {hands} of {ship} mended {points} of the damage to the {part}.",
        "The {hands} of {ship} made headway with the {part} on {times}.",
    ),
    "not mended": (
        "The {hands} of {ship} worked on the {part} in vain.",
        "Repairs to the {part} of {ship} came to nothing.",
        "Repairs to the {part} of {ship} came to nothing on {times}.",
    ),
}

# These carry on the line before, and make news of it unless they are in ASIDES.
SEQUELS: Phrases = {
    "forewarned": ("They had the enemy on their sensors from the start.",),
    "sand": (
        "Sand took {points} off the damage.",
        "A cloud of sand cut the damage by {points}.",
    ),
    "struck": (
        "The {part} took {points} damage.",
        "The blow landed on the {part}, for {points} damage.",
    ),
    "overflow": (
        "The {part} took the {points} left over.",
        "Another {points} went on into the {part}.",
    ),
    "last salvo": ("That launcher was now empty.",),
    "Hull damaged": ("Air streamed from the breach.", "It was breached, and began to lose air."),
    "Hull disabled": ("The last air went, outside the pods.",),
    "Hull destroyed": ("The plating was torn away.",),
    "Structure damaged": ("The frame buckled: −2 to piloting.",),
    "Structure disabled": ("The ship began to break up.",),
    "Armor damaged": ("Plates fell away, leaving armor {armor}.",),
    "Armor disabled": ("No armor was left.",),
    "Armor destroyed": ("No armor was left.",),
    "Turret damaged": ("It jammed: −2 to its attacks.",),
    "Turret disabled": ("It fell silent.",),
    "Turret destroyed": ("It was blown off.", "Only a stump was left."),
    "Bay damaged": ("It lost its aim: −2 to its attacks.",),
    "Bay disabled": ("It fell silent.",),
    "Bay destroyed": ("It was gutted.",),
    "J-Drive damaged": ("Any jump would now be at −2.",),
    "J-Drive disabled": ("There would be no jumping out.",),
    "J-Drive destroyed": ("It was reduced to scrap.",),
    "M-Drive damaged": ("Thrust fell to {thrust}.",),
    "M-Drive disabled": ("It faltered, and thrust fell to {thrust}.",),
    "M-Drive destroyed": ("It was wrecked, and the ship could only drift.",),
    "Power Plant damaged": ("Its shielding cracked.",),
    "Power Plant disabled": ("It shut down, leaving {turns} of emergency power.",),
    "Power Plant destroyed": ("It blew apart.",),
    "Sensors damaged": ("Their picture blurred: −2 to their checks.",),
    "Sensors disabled": ("They could see no farther than Adjacent.",),
    "Sensors destroyed": ("They went blind.",),
    "spare sensors": ("The other set took over.",),
    "Bridge damaged": ("Splinters flew among the consoles.",),
    "Bridge disabled": ("The helm went dead: no thrust, and −2 to attacks.",),
    "Bridge destroyed": ("It was wrecked: no thrust, and −2 to attacks.",),
    "Fuel damaged": ("A seam opened.",),
    "Fuel disabled": ("It burst.",),
    "Fuel destroyed": ("All the fuel boiled away, leaving {turns} of emergency power.",),
    "Hold damaged": ("Crates broke loose.",),
    "Hold disabled": ("It was laid open to space.",),
    "Hold destroyed": ("It was lost, with all that was in it.",),
    "fuel leak": ("It leaked {tons} t an hour.",),
    "fuel lost": ("{share}% of the fuel went at once.",),
    "cargo lost": ("{share}% of the cargo was now gone.",),
    "crew struck": ("The blow tore through the crew spaces.", "Fragments flew among the crew."),
    "crew hit escaped": ("By luck, nobody was hurt.", "Everyone ducked in time."),
    "crew hit one": ("One of the crew took {points} damage, and kept working.",),
    "crew hit one down": ("One of the crew took {points} damage, and fell.",),
    "crew hit all": ("Everyone aboard took {points} damage.",),
    "radiation escaped": ("The radiation reached nobody.",),
    "radiation one": ("One of the crew took {points} rads.",),
    "radiation one down": ("One of the crew took {points} rads, and collapsed.",),
    "radiation all": ("Everyone aboard took {points} rads.",),
    "crew down": ("{fallen} fell, leaving {standing} standing.",),
    "broken up": ("{ship} broke apart.", "That was the end of {ship}."),
    "no power": ("{ship} went dark.",),
    "no crew": ("Nobody on {ship} was left standing.",),
    "helpless": ("{ship} could no longer move or shoot.",),
    "taken": ("{ship} was taken.",),
    "repelled": ("The last of the boarders were thrown off {ship}.",),
}
ASIDES = ("radiation escaped",)

# Within a turn, these share a line when they differ in this fact alone.
JOINED = {"missed": "battery", "dodged": "ship", "scraped": "ship"}

NOTHING = "Neither side could bring a weapon to bear."

PART_NAMES = {
    "J-Drive": "jump drive",
    "M-Drive": "manoeuvre drive",
    "Fuel": "fuel tank",
}
