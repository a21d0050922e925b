be: [está, estoy, están]

sentences:
  who:
    - "quién {verb} {rest}"
  anyone:
    - "(hay alguien|alguien {verb}|{verb} alguien) {rest}"
  everyone:
    - "(({their_verb}|estamos) todos|todos {their_verb}|{verb} todo el mundo|todo el mundo {verb}) {rest}"
  resident:
    - "({verb} {who}|{who} {verb}) {rest}"
    - "{verb} {rest} {who}"
  # "Estoy cocinando" is also the question, and is taken as a statement.
  speaker:
    - "({my_verb} yo|sabes si {my_verb}) {rest}"
  what_everyone:
    - "qué (están haciendo|hacen) todos"
  what_resident:
    - "qué (está haciendo|hace) {who}"
  what_speaker:
    - "qué (estoy haciendo|hago)"
  where_everyone:
    - "dónde (están todos|está todo el mundo)"
  where_resident:
    - "(dónde|en qué habitación) está {who}"
  where_speaker:
    - "(dónde|en qué habitación) estoy"
  tell:
    - "{rest}"
  note:
    - "anota que {who} {verb} {rest}"
  done:
    - "[ya] (he terminado|terminé|he acabado) {rest}"
  get_mode:
    - "en qué modo está la casa"
    - "(está la casa|la casa está) en modo {mode}"
  set_mode:
    - "(pon|cambia) la casa (en|a|al) modo {mode}"

answers:
  everyone: "todo el mundo"
  affirm: "Sí. {sentence}"
  deny: "No. {sentence}"
  resident: "{who} {doing}."
  someone: "Alguien {doing}."
  nobody_home: "No hay nadie en casa."
  nobody: "Nadie {doing}."
  nobody_seen: "Nadie que yo pueda ver {doing}."
  cannot_tell: "Ahora no sé qué está haciendo {who}."
  mode: "La casa está en modo {mode}."
  no_mode: "Ahora no sé cuál es el modo."
  noted: "Anotado. {sentence}"
  done: "Anotado."
  not_shared: "Para eso, el sensor de Home Activity debe estar expuesto a este asistente, y debes tener permiso para verlo."
  room_not_shared: "Para eso, el sensor de Home Activity de esa habitación debe estar expuesto a este asistente."
  mode_not_shared: "Para eso, el sensor de modo de Home Activity debe estar expuesto a este asistente."
  not_allowed: "No puedes cambiar eso desde aquí."
  unknown_resident: "No conozco a nadie que se llame {name} y cuyo sensor de actividad esté expuesto."
  unknown_activity: "No conozco la actividad {name}."
  unknown_area: "No conozco la habitación {name}."
  unknown_asker: "No sé quién habla. Pregunta con un nombre."
  unknown_speaker: "No sé quién habla. Di «anota que», luego un nombre o «todo el mundo», y luego «{doing}»."

activities:
  away:
    being: [fuera, fuera de casa]
    first_person: "estoy fuera"
  sleeping:
    being: [durmiendo, "(dormido|dormida)[s]", en la cama]
    first_person: "estoy (durmiendo|dormido|dormida)"
    done: de dormir
  cooking:
    being: [cocinando]
    first_person: "estoy cocinando"
    done: de cocinar
  eating:
    being: [comiendo]
    first_person: "estoy comiendo"
    done: de comer
  washing_dishes:
    being: [fregando los platos, lavando los platos]
    first_person: "estoy (fregando los platos|lavando los platos)"
    done: "de (fregar|lavar) los platos"
  bathroom:
    being: [en el baño]
    first_person: "estoy en el baño"
    done: en el baño
  showering:
    being: [duchándose, en la ducha, duchándome]
    first_person: "estoy (duchándome|en la ducha)"
    done: de ducharme
  toileting:
    being: [en el inodoro]
    first_person: "estoy en el inodoro"
    done: en el inodoro
  working:
    being: [trabajando]
    first_person: "estoy trabajando"
    done: de trabajar
  watching_tv:
    being: [viendo la tele, viendo la televisión]
    first_person: "estoy (viendo la tele|viendo la televisión)"
    done: "de ver la (tele|televisión)"
  relaxing:
    being: [descansando]
    first_person: "estoy descansando"
    done: de descansar
  other:
    being: [en pie, "(despierto|despierta|levantado|levantada)[s]"]
    first_person: "estoy en pie"

states:
  home:
    being: [en casa]
  night:
    being: [ya en la cama, "(acostado|acostada)[s]"]
  holiday:
    being: [de vacaciones]

named:
  being: ["con {name}", "haciendo {name}", "{name}"]
  first_person: "estoy [con|haciendo] {name}"
  done: "[con|de hacer] {name}"

room:
  being: ["en la zona {name}", "en [el|la|los|las] {name}"]

modes:
  home: [en casa, casa]
  night: [noche]
  away: [fuera, ausente]
  holiday: [vacaciones]
  automatic: [automático]
