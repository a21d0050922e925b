sentences:
  everyone:
    - "que fait tout le monde"
  resident:
    - "(que fait|qu'est-ce que fait) {who}"
    - "est-ce que {who} {verb} {rest}"
  who:
    - "qui {verb} {rest}"
    - "[est-ce que] quelqu'un {verb} {rest}"
  tell:
    - "{first_person}"
    - "note que {who} {verb} {rest}"

answers:
  everyone: "tout le monde"
  resident: "{who} {doing}."
  someone: "Quelqu’un {doing}."
  nobody_home: "Il n’y a personne à la maison."
  nobody: "Personne."
  nobody_seen: "Personne, pour autant que je puisse voir."
  cannot_tell: "Je ne peux pas dire ce que fait {who} en ce moment."
  noted: "C’est noté. {sentence}"
  not_shared: "Aucun capteur d’activité n’est partagé avec vous et avec cet assistant."
  not_allowed: "Vous ne pouvez pas modifier cette activité d’ici."
  unknown_resident: "Je ne connais personne du nom de {name}."
  unknown_activity: "Je ne connais pas l’activité {name}."
  unknown_speaker: "Je ne sais pas qui parle. Dites « note que », puis un nom ou « tout le monde », puis « {doing} »."

activities:
  away:
    verb: est
    rest: ["dehors", "sorti", "sortie"]
    first_person: "je suis (dehors|sorti|sortie)"
  sleeping:
    verb: dort
    rest: [""]
    first_person: "je (dors|vais dormir)"
  cooking:
    verb: cuisine
    rest: [""]
    first_person: "je (cuisine|fais la cuisine)"
  eating:
    verb: mange
    rest: [""]
    first_person: "je mange"
  washing_dishes:
    verb: fait
    rest: ["la vaisselle"]
    first_person: "je fais la vaisselle"
  bathroom:
    verb: est
    rest: ["dans la salle de bain", "dans la salle de bains"]
    first_person: "je suis dans la salle de (bain|bains)"
  showering:
    verb: prend
    rest: ["une douche", "sa douche"]
    first_person: "je (prends (une|ma) douche|me douche)"
  toileting:
    verb: est
    rest: ["aux toilettes"]
    first_person: "je suis aux toilettes"
  working:
    verb: travaille
    rest: [""]
    first_person: "je travaille"
  watching_tv:
    verb: regarde
    rest: ["la télé", "la télévision"]
    first_person: "je regarde la (télé|télévision)"
  relaxing:
    verb: se détend
    rest: [""]
    first_person: "je me détends"
  other:
    verb: est
    rest: ["debout"]
    first_person: "je suis debout"

named:
  verb: fait
  rest: ["l'activité {name}", "du {name}", "de la {name}", "{name}"]
  first_person: "je fais [l'activité|du|de la] {name}"
