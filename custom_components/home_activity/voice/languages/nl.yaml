be: [is, ben, zijn]

sentences:
  who:
    - "wie {verb} [er] [nu|nog] {rest}"
  anyone:
    - "{verb} [er] [nog|al] iemand {rest}"
  everyone:
    - "({verb} iedereen|{their_verb} (we|wij) [allemaal]) [nog|al] {rest}"
  resident:
    - "{verb} {who} [nog|al] {rest}"
  speaker:
    - "{my_verb} ik [nog] {rest}"
  what_everyone:
    - "wat doet iedereen [nu]"
  what_resident:
    - "wat doet {who} [nu]"
    - "wat is {who} aan het doen"
  what_speaker:
    - "(wat doe ik [nu]|wat ben ik aan het doen)"
  where_everyone:
    - "waar is iedereen [nu]"
  where_resident:
    - "(waar|in welke (kamer|ruimte)) is {who} [nu]"
  where_speaker:
    - "(waar|in welke (kamer|ruimte)) ben ik [nu]"
  tell:
    - "{rest}"
  note:
    - "noteer {who} {verb} {rest}"
  done:
    - "ik ben klaar {rest}"
  get_mode:
    - "in welke modus (is|staat) het huis"
    - "(is|staat) het huis (in|op) [de] (modus {mode}|{mode}[ ]modus)"
  set_mode:
    - "zet het huis (in|op) [de] (modus {mode}|{mode}[ ]modus)"

answers:
  everyone: "iedereen"
  affirm: "Ja. {sentence}"
  deny: "Nee. {sentence}"
  resident: "{who} {doing}."
  someone: "Iemand {doing}."
  nobody_home: "Er is niemand thuis."
  nobody: "Niemand {doing}."
  nobody_seen: "Niemand die ik kan zien {doing}."
  cannot_tell: "Ik kan nu niet zeggen wat {who} doet."
  mode: "Het huis staat in de modus {mode}."
  no_mode: "Ik kan nu niet zeggen wat de modus is."
  noted: "Genoteerd. {sentence}"
  done: "Genoteerd."
  not_shared: "Daarvoor moet de sensor van Home Activity ontsloten zijn voor deze assistent, en moet je die mogen zien."
  room_not_shared: "Daarvoor moet de sensor van Home Activity voor die ruimte ontsloten zijn voor deze assistent."
  mode_not_shared: "Daarvoor moet de modussensor van Home Activity ontsloten zijn voor deze assistent."
  not_allowed: "Dat kun je hier niet wijzigen."
  unknown_resident: "Ik ken niemand die {name} heet en van wie de activiteitssensor ontsloten is."
  unknown_activity: "Ik ken de activiteit {name} niet."
  unknown_area: "Ik ken de ruimte {name} niet."
  unknown_asker: "Ik weet niet wie er spreekt. Vraag het met een naam."
  unknown_speaker: "Ik weet niet wie er spreekt. Zeg \"noteer\", dan een naam of \"iedereen\", dan \"{doing}\"."

activities:
  away:
    being: [de deur uit, weg, afwezig]
    first_person: "ik ben (de deur uit|weg)"
  sleeping:
    being: [aan het slapen, in slaap, in bed]
    verb: [slaapt, slaap, slapen]
    first_person: "ik (slaap|ga slapen)"
    done: met slapen
  cooking:
    being: [aan het koken]
    verb: [kookt, kook, koken]
    first_person: "ik (kook|ben aan het koken)"
    done: met koken
  eating:
    being: [aan het eten]
    verb: [eet, eet, eten]
    first_person: "ik (eet|ben aan het eten)"
    done: met eten
  washing_dishes:
    being: [aan het afwassen]
    verb: [doet, doe, doen]
    rest: [de afwas]
    first_person: "ik (doe de afwas|ben aan het afwassen)"
    done: "met (afwassen|de afwas)"
  bathroom:
    being: [in de badkamer]
    first_person: "ik ben in de badkamer"
    done: in de badkamer
  showering:
    being: [aan het douchen, onder de douche]
    verb: [doucht, douche, douchen]
    first_person: "ik (douche|ben aan het douchen)"
    done: met douchen
  toileting:
    being: [op het toilet, op de wc]
    first_person: "ik ben op (het toilet|de wc)"
    done: "op (het toilet|de wc)"
  working:
    being: [aan het werk, aan het werken]
    verb: [werkt, werk, werken]
    first_person: "ik (werk|ben aan het werk)"
    done: met werken
  watching_tv:
    being: [tv aan het kijken, aan het tv kijken]
    verb: [kijkt, kijk, kijken]
    rest: [tv, televisie]
    first_person: "ik kijk (tv|televisie)"
    done: "met (tv|televisie) kijken"
  relaxing:
    being: [aan het ontspannen]
    verb: [ontspant, ontspan, ontspannen]
    rest: ["", zich, me, ons]
    first_person: "ik ontspan [me]"
    done: met ontspannen
  other:
    being: [op de been, wakker]
    first_person: "ik ben op de been"

states:
  home:
    being: [thuis]
  night:
    being: [naar bed, gaan slapen]
  holiday:
    being: [op vakantie]

named:
  being: ["bezig met {name}", "aan het {name}"]
  first_person: "ik ben (bezig met|aan het) {name}"
  done: "met {name}"

room:
  being: ["in de ruimte {name}", "(in|op) [de|het] {name}"]

modes:
  home: [thuis]
  night: [nacht]
  away: [afwezig]
  holiday: [vakantie]
  automatic: [automatisch, automatische]
