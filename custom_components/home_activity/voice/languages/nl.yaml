sentences:
  everyone:
    - "wat doet iedereen [nu]"
  resident:
    - "wat doet {who} [nu]"
    - "wat is {who} aan het doen"
    - "{verb} {who} [nog] {rest}"
  who:
    - "wie {verb} [er] [nu] {rest}"
    - "{verb} [er] [nog] iemand {rest}"
  tell:
    - "{first_person}"
    - "noteer {who} {verb} {rest}"

answers:
  everyone: "iedereen"
  resident: "{who} {doing}."
  someone: "Iemand {doing}."
  nobody_home: "Er is niemand thuis."
  nobody: "Niemand {doing}."
  nobody_seen: "Niemand die ik kan zien {doing}."
  cannot_tell: "Ik kan nu niet zeggen wat {who} doet."
  noted: "Genoteerd. {sentence}"
  not_shared: "Er is geen activiteitssensor gedeeld met jou en met deze assistent."
  not_allowed: "Je kunt die activiteit hier niet wijzigen."
  unknown_resident: "Ik ken niemand die {name} heet."
  unknown_activity: "Ik ken de activiteit {name} niet."
  unknown_speaker: "Ik weet niet wie er spreekt. Zeg \"noteer\", dan een naam of \"iedereen\", dan \"{doing}\"."

activities:
  away:
    verb: is
    rest: ["de deur uit"]
    first_person: "ik ben (de deur uit|weg)"
  sleeping:
    verb: slaapt
    rest: [""]
    first_person: "ik (slaap|ga slapen)"
  cooking:
    verb: kookt
    rest: [""]
    first_person: "ik (kook|ben aan het koken)"
  eating:
    verb: eet
    rest: [""]
    first_person: "ik (eet|ben aan het eten)"
  washing_dishes:
    verb: doet
    rest: ["de afwas"]
    first_person: "ik (doe de afwas|ben aan het afwassen)"
  bathroom:
    verb: is
    rest: ["in de badkamer"]
    first_person: "ik ben in de badkamer"
  showering:
    verb: doucht
    rest: [""]
    first_person: "ik (douche|ben aan het douchen)"
  toileting:
    verb: is
    rest: ["op het toilet", "op de wc"]
    first_person: "ik ben op (het toilet|de wc)"
  working:
    verb: werkt
    rest: [""]
    first_person: "ik (werk|ben aan het werk)"
  watching_tv:
    verb: kijkt
    rest: ["tv", "televisie"]
    first_person: "ik kijk (tv|televisie)"
  relaxing:
    verb: ontspant
    rest: ["", "zich"]
    first_person: "ik ontspan [me]"
  other:
    verb: is
    rest: ["op de been"]
    first_person: "ik ben op de been"

named:
  verb: is
  rest: ["bezig met {name}", "aan het {name}"]
  first_person: "ik ben (bezig met|aan het) {name}"
