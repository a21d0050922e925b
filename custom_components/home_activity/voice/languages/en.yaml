sentences:
  everyone:
    - "(what is|what's) (everyone|everybody) doing [right] [now]"
  resident:
    - "(what is|what's) {who} (doing|up to) [right] [now]"
    - "{verb} {who} [still] {rest}"
  who:
    - "who {verb} {rest} [right] [now]"
    - "who's {rest} [right] [now]"
    - "{verb} (anyone|anybody|someone|somebody) [still] {rest} [right] [now]"
  tell:
    - "{first_person} [now]"
    - "note that {who} {verb} {rest}"

answers:
  everyone: "everyone"
  resident: "{who} {doing}."
  someone: "Someone {doing}."
  nobody_home: "Nobody is at home."
  nobody: "Nobody {doing}."
  nobody_seen: "Nobody that I can see {doing}."
  cannot_tell: "I cannot tell what {who} is doing right now."
  noted: "Noted. {sentence}"
  not_shared: "No activity sensor is shared with you and with this assistant."
  not_allowed: "You cannot change that activity from here."
  unknown_resident: "I do not know anyone called {name}."
  unknown_activity: "I do not know the activity {name}."
  unknown_speaker: "I do not know who is speaking. Say \"note that\", then a name or \"everyone\", then \"{doing}\"."

activities:
  away:
    verb: is
    rest: ["out"]
    first_person: "(I am|I'm|I’m) (out|away)"
  sleeping:
    verb: is
    rest: ["asleep", "sleeping"]
    first_person: "(I am|I'm|I’m) (sleeping|asleep|going to sleep)"
  cooking:
    verb: is
    rest: ["cooking"]
    first_person: "(I am|I'm|I’m) cooking"
  eating:
    verb: is
    rest: ["eating"]
    first_person: "(I am|I'm|I’m) eating"
  washing_dishes:
    verb: is
    rest: ["washing the dishes", "washing dishes", "doing the dishes", "washing up"]
    first_person: "(I am|I'm|I’m) ((washing|doing) [the] dishes|washing up)"
  bathroom:
    verb: is
    rest: ["in the bathroom"]
    first_person: "(I am|I'm|I’m) in the bathroom"
  showering:
    verb: is
    rest: ["showering", "in the shower"]
    first_person: "(I am|I'm|I’m) (showering|in the shower|(taking|having) a shower)"
  toileting:
    verb: is
    rest: ["on the toilet"]
    first_person: "(I am|I'm|I’m) on the toilet"
  working:
    verb: is
    rest: ["working"]
    first_person: "(I am|I'm|I’m) working"
  watching_tv:
    verb: is
    rest: ["watching TV", "watching television"]
    first_person: "(I am|I'm|I’m) watching (TV|television)"
  relaxing:
    verb: is
    rest: ["relaxing"]
    first_person: "(I am|I'm|I’m) relaxing"
  other:
    verb: is
    rest: ["up and about"]
    first_person: "(I am|I'm|I’m) up and about"

named:
  verb: is
  rest: ["busy with {name}", "doing {name}", "{name}"]
  first_person: "(I am|I'm|I’m) [busy with|doing] {name}"
