be: [est, suis, sommes]

sentences:
  who:
    - "qui {verb} [encore] {rest}"
  anyone:
    - "[est-ce que] quelqu'un {verb}[-il|-t-il] [encore] {rest}"
    - "(y a-t-il|[est-ce qu']il y a) quelqu'un qui {verb} {rest}"
    - "(y a-t-il|[est-ce qu']il y a) quelqu'un [encore] {rest}"
  everyone:
    - "[est-ce que] (tout le monde {verb}[-il|-t-il]|nous {their_verb} [tous]) [encore] {rest}"
  resident:
    - "[est-ce que] {who} {verb}[-il|-elle|-t-il|-t-elle] [encore] {rest}"
  speaker:
    - "est-ce que je {my_verb} [encore] {rest}"
    - "suis-je {rest}"
  what_everyone:
    - "que fait tout le monde"
  what_resident:
    - "(que fait|qu'est-ce que fait) {who}"
  what_speaker:
    - "(que fais-je|qu'est-ce que je fais)"
  where_everyone:
    - "où est tout le monde"
  where_resident:
    - "(où|dans quelle pièce) (est|se trouve) {who}"
  where_speaker:
    - "(où|dans quelle pièce) (suis-je|est-ce que je suis)"
  tell:
    - "{rest}"
  note:
    - "note que {who} {verb} {rest}"
  done:
    - "j'ai (fini|terminé) {rest}"
  get_mode:
    - "(dans|en) quel mode est la maison"
    - "[est-ce que] la maison est[-elle] en mode {mode}"
  set_mode:
    - "(mets|mettez|passe|passez) la maison en mode {mode}"

answers:
  everyone: "tout le monde"
  affirm: "Oui. {sentence}"
  deny: "Non. {sentence}"
  resident: "{who} {doing}."
  someone: "Quelqu’un {doing}."
  nobody_home: "Il n’y a personne à la maison."
  nobody: "Personne."
  nobody_seen: "Personne, pour autant que je puisse voir."
  cannot_tell: "Je ne peux pas dire ce que fait {who} en ce moment."
  mode: "La maison est en mode {mode}."
  no_mode: "Je ne peux pas dire quel est le mode en ce moment."
  noted: "C’est noté. {sentence}"
  done: "C’est noté."
  not_shared: "Pour cela, le capteur de Home Activity doit être exposé à cet assistant, et vous devez avoir le droit de le voir."
  room_not_shared: "Pour cela, le capteur de Home Activity pour cette pièce doit être exposé à cet assistant."
  mode_not_shared: "Pour cela, le capteur de mode de Home Activity doit être exposé à cet assistant."
  not_allowed: "Vous ne pouvez pas modifier cela d’ici."
  unknown_resident: "Je ne connais personne du nom de {name} dont le capteur d’activité soit exposé."
  unknown_activity: "Je ne connais pas l’activité {name}."
  unknown_area: "Je ne connais pas la pièce {name}."
  unknown_asker: "Je ne sais pas qui parle. Posez la question avec un nom."
  unknown_speaker: "Je ne sais pas qui parle. Dites « note que », puis un nom ou « tout le monde », puis « {doing} »."

activities:
  away:
    being: [dehors, "(sorti|parti|absent)[e][s]"]
    first_person: "je suis (dehors|sorti|sortie)"
  sleeping:
    being: [en train de dormir, "(endormi|couché)[e][s]", au lit]
    verb: [dort, dors, dormons]
    first_person: "je (dors|vais dormir)"
    done: de dormir
  cooking:
    being: [en train de cuisiner]
    verb: [cuisine, cuisine, cuisinons]
    first_person: "je (cuisine|fais la cuisine)"
    done: "de (cuisiner|faire la cuisine)"
  eating:
    being: [en train de manger, à table]
    verb: [mange, mange, mangeons]
    first_person: "je mange"
    done: de manger
  washing_dishes:
    being: [en train de faire la vaisselle]
    verb: [fait, fais, faisons]
    rest: [la vaisselle]
    first_person: "je fais la vaisselle"
    done: "[de faire] la vaisselle"
  bathroom:
    being: [dans la salle de bain, dans la salle de bains]
    first_person: "je suis dans la salle de (bain|bains)"
    done: "dans la salle de (bain|bains)"
  showering:
    being: [sous la douche]
    verb: [prend, prends, prenons]
    rest: [une douche, sa douche, ma douche]
    first_person: "je (prends (une|ma) douche|me douche)"
    done: "(de me doucher|ma douche)"
  toileting:
    being: [aux toilettes]
    first_person: "je suis aux toilettes"
    done: aux toilettes
  working:
    being: [en train de travailler]
    verb: [travaille, travaille, travaillons]
    first_person: "je travaille"
    done: de travailler
  watching_tv:
    being: [en train de regarder la télé, devant la télé]
    verb: [regarde, regarde, regardons]
    rest: [la télé, la télévision]
    first_person: "je regarde la (télé|télévision)"
    done: "de regarder la (télé|télévision)"
  relaxing:
    being: [en train de se détendre]
    verb: [se détend, me détends, nous détendons]
    first_person: "je me détends"
    done: de me détendre
  other:
    being: [debout, "(réveillé|levé)[e][s]"]
    first_person: "je suis debout"

states:
  home:
    being: [à la maison]
  night:
    being: [au lit pour la nuit]
  holiday:
    being: [en vacances]

named:
  being: ["en train de faire [l'activité|du|de la] {name}"]
  verb: [fait, fais, faisons]
  rest: ["l'activité {name}", "du {name}", "de la {name}", "{name}"]
  first_person: "je fais [l'activité|du|de la] {name}"
  done: "[l'activité|le|la] {name}"

room:
  being: ["dans la pièce {name}", "(dans|à|au|aux|en) [le |la |les |l']{name}"]

modes:
  home: [présence, à la maison, maison]
  night: [nuit]
  away: [absence, absent]
  holiday: [vacances]
  automatic: [automatique]
