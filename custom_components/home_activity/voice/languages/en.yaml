be: [is, am, are]

sentences:
  who:
    - "(who {verb}|who's) [still] {rest} [right] [now]"
  anyone:
    - "{verb} [there] (anyone|anybody|someone|somebody) [still] {rest} [yet|[right] now]"
  everyone:
    - "({verb} (everyone|everybody)|{their_verb} we [all]) [still] {rest} [yet|[right] now]"
  resident:
    - "{verb} {who} [still] {rest} [yet|[right] now]"
  speaker:
    - "{my_verb} I [still] {rest} [[right] now]"
  what_everyone:
    - "(what is|what's) (everyone|everybody) doing [right] [now]"
  what_resident:
    - "(what is|what's) {who} (doing|up to) [right] [now]"
  what_speaker:
    - "what am I doing [right] [now]"
  where_everyone:
    - "(where is|where's) (everyone|everybody) [right] [now]"
  where_resident:
    - "(where is|where's) {who} [right] [now]"
    - "(which|what) room is {who} in"
  where_speaker:
    - "(where am I|(which|what) room am I in)"
  tell:
    - "{rest} [now]"
  note:
    - "note that {who} {verb} {rest}"
  done:
    - "(I am|I'm|I have|I've|I) (done|finished|stopped) [with] {rest} [now]"
  get_mode:
    - "(what|which) mode is the (house|home) in"
    - "is the (house|home) in {mode} mode"
  set_mode:
    - "(set|put|switch) the (house|home) (to|in|into) {mode} mode"

answers:
  everyone: "everyone"
  affirm: "Yes. {sentence}"
  deny: "No. {sentence}"
  resident: "{who} {doing}."
  someone: "Someone {doing}."
  nobody_home: "Nobody is at home."
  nobody: "Nobody {doing}."
  nobody_seen: "Nobody that I can see {doing}."
  cannot_tell: "I cannot tell what {who} is doing right now."
  mode: "The house is in {mode} mode."
  no_mode: "I cannot tell the mode right now."
  noted: "Noted. {sentence}"
  done: "Noted."
  not_shared: "For that, Home Activity's sensor must be exposed to this assistant, and you must be allowed to see it."
  room_not_shared: "For that, Home Activity's sensor for the room must be exposed to this assistant."
  mode_not_shared: "For that, Home Activity's mode sensor must be exposed to this assistant."
  not_allowed: "You cannot change that from here."
  unknown_resident: "I do not know anyone called {name} whose activity sensor is exposed."
  unknown_activity: "I do not know the activity {name}."
  unknown_area: "I do not know the room {name}."
  unknown_asker: "I do not know who is speaking. Ask with a name."
  unknown_speaker: "I do not know who is speaking. Say \"note that\", then a name or \"everyone\", then \"{doing}\"."

activities:
  away:
    being: [out, away, gone, not home, not at home]
    first_person: "(I am|I'm) (out|away)"
  sleeping:
    being: [asleep, sleeping, in bed]
    first_person: "(I am|I'm) (sleeping|asleep|going to sleep)"
    done: sleeping
  cooking:
    being: [cooking]
    first_person: "(I am|I'm) cooking"
    done: cooking
  eating:
    being: [eating]
    first_person: "(I am|I'm) eating"
    done: eating
  washing_dishes:
    being: [washing the dishes, washing dishes, doing the dishes, washing up]
    first_person: "(I am|I'm) ((washing|doing) [the] dishes|washing up)"
    done: "([washing|doing] [the] dishes|washing up)"
  bathroom:
    being: [in the bathroom]
    first_person: "(I am|I'm) in the bathroom"
    done: "[in] the bathroom"
  showering:
    being: [showering, in the shower, taking a shower, having a shower]
    first_person: "(I am|I'm) (showering|in the shower|(taking|having) a shower)"
    done: "(showering|[in] the shower|my shower)"
  toileting:
    being: [on the toilet]
    first_person: "(I am|I'm) on the toilet"
    done: "[on] the toilet"
  working:
    being: [working]
    first_person: "(I am|I'm) working"
    done: "(working|work)"
  watching_tv:
    being: [watching TV, watching television]
    first_person: "(I am|I'm) watching (TV|television)"
    done: "watching (TV|television)"
  relaxing:
    being: [relaxing]
    first_person: "(I am|I'm) relaxing"
    done: relaxing
  other:
    being: [up and about, up, awake]
    first_person: "(I am|I'm) up and about"

states:
  home:
    being: [at home, home]
  night:
    being: [in bed for the night]
  holiday:
    being: [on holiday, on vacation]

named:
  being: ["busy with {name}", "doing {name}", "{name}"]
  first_person: "(I am|I'm) [busy with|doing] {name}"
  done: "[doing] {name}"

room:
  being: ["in the {name}", "in {name}"]

modes:
  home: [home]
  night: [night]
  away: [away]
  holiday: [holiday, vacation]
  automatic: [automatic]
