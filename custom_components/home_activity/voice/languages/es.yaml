sentences:
  everyone:
    - "qué (están haciendo|hacen) todos"
  resident:
    - "qué (está haciendo|hace) {who}"
    - "{verb} {who} {rest}"
    - "{verb} {rest} {who}"
  who:
    - "quién {verb} {rest}"
    - "(hay alguien|alguien {verb}|{verb} alguien) {rest}"
  tell:
    - "{first_person}"
    - "anota que {who} {verb} {rest}"

answers:
  everyone: "todo el mundo"
  resident: "{who} {doing}."
  someone: "Alguien {doing}."
  nobody_home: "No hay nadie en casa."
  nobody: "Nadie {doing}."
  nobody_seen: "Nadie que yo pueda ver {doing}."
  cannot_tell: "Ahora no sé qué está haciendo {who}."
  noted: "Anotado. {sentence}"
  not_shared: "No hay ningún sensor de actividad compartido contigo y con este asistente."
  not_allowed: "No puedes cambiar esa actividad desde aquí."
  unknown_resident: "No conozco a nadie que se llame {name}."
  unknown_activity: "No conozco la actividad {name}."
  unknown_speaker: "No sé quién habla. Di «anota que», luego un nombre o «todo el mundo», y luego «{doing}»."

activities:
  away:
    verb: está
    rest: ["fuera"]
    first_person: "estoy fuera"
  sleeping:
    verb: está
    rest: ["durmiendo", "dormido", "dormida"]
    first_person: "estoy (durmiendo|dormido|dormida)"
  cooking:
    verb: está
    rest: ["cocinando"]
    first_person: "estoy cocinando"
  eating:
    verb: está
    rest: ["comiendo"]
    first_person: "estoy comiendo"
  washing_dishes:
    verb: está
    rest: ["fregando los platos", "lavando los platos"]
    first_person: "estoy (fregando los platos|lavando los platos)"
  bathroom:
    verb: está
    rest: ["en el baño"]
    first_person: "estoy en el baño"
  showering:
    verb: está
    rest: ["duchándose", "en la ducha"]
    first_person: "estoy (duchándome|en la ducha)"
  toileting:
    verb: está
    rest: ["en el inodoro"]
    first_person: "estoy en el inodoro"
  working:
    verb: está
    rest: ["trabajando"]
    first_person: "estoy trabajando"
  watching_tv:
    verb: está
    rest: ["viendo la tele", "viendo la televisión"]
    first_person: "estoy (viendo la tele|viendo la televisión)"
  relaxing:
    verb: está
    rest: ["descansando"]
    first_person: "estoy descansando"
  other:
    verb: está
    rest: ["en pie"]
    first_person: "estoy en pie"

named:
  verb: está
  rest: ["con {name}", "haciendo {name}", "{name}"]
  first_person: "estoy [con|haciendo] {name}"
