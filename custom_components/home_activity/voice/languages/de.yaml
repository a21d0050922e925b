be: [ist, bin, sind]

sentences:
  who:
    - "wer {verb} [gerade|noch] {rest}"
  anyone:
    - "{verb} [gerade|noch|schon] (jemand|irgendjemand|irgendwer) [gerade|noch] {rest}"
  everyone:
    - "({verb} jeder|{their_verb} [gerade|noch|schon] (alle|wir [alle])) [gerade|noch|schon] {rest}"
  resident:
    - "{verb} {who} [gerade|noch|schon] {rest}"
  speaker:
    - "{my_verb} ich [gerade|noch] {rest}"
  what_everyone:
    - "was machen [gerade] alle [gerade]"
  what_resident:
    - "was (macht|tut) {who} [gerade]"
  what_speaker:
    - "was (mache|tue) ich [gerade]"
  where_everyone:
    - "wo sind [gerade] alle [gerade]"
  where_resident:
    - "(wo|in welchem (Raum|Zimmer)) ist {who} [gerade]"
  where_speaker:
    - "(wo|in welchem (Raum|Zimmer)) bin ich [gerade]"
  tell:
    - "{rest}"
  note:
    - "notiere {who} {verb} {rest}"
  done:
    - "ich bin (fertig (mit [dem|der]|im) {rest}|(mit [dem|der]|im) {rest} fertig)"
  get_mode:
    - "in welchem Modus ist (das Haus|die Wohnung)"
    - "ist (das Haus|die Wohnung) im (Modus {mode}|{mode}[s][ ]modus)"
  set_mode:
    - "(setze|stelle|schalte) (das Haus|die Wohnung) (auf|in) [den] (Modus {mode}|{mode}[s][ ]modus)"

answers:
  everyone: "jeder"
  affirm: "Ja. {sentence}"
  deny: "Nein. {sentence}"
  resident: "{who} {doing}."
  someone: "Jemand {doing}."
  nobody_home: "Niemand ist zu Hause."
  nobody: "Niemand {doing}."
  nobody_seen: "Niemand, den ich sehen kann, {doing}."
  cannot_tell: "Ich kann gerade nicht sagen, was {who} macht."
  mode: "Das Haus ist im Modus {mode}."
  no_mode: "Den Modus kann ich gerade nicht sagen."
  noted: "Notiert. {sentence}"
  done: "Notiert."
  not_shared: "Dafür muss der Sensor von Home Activity für diesen Assistenten verfügbar gemacht sein, und du musst ihn sehen dürfen."
  room_not_shared: "Dafür muss der Sensor von Home Activity für den Raum für diesen Assistenten verfügbar gemacht sein."
  mode_not_shared: "Dafür muss der Modus-Sensor von Home Activity für diesen Assistenten verfügbar gemacht sein."
  not_allowed: "Das kannst du von hier aus nicht ändern."
  unknown_resident: "Ich kenne niemanden namens {name}, dessen Aktivitätssensor verfügbar gemacht ist."
  unknown_activity: "Die Aktivität {name} kenne ich nicht."
  unknown_area: "Den Raum {name} kenne ich nicht."
  unknown_asker: "Ich weiß nicht, wer spricht. Frag mit einem Namen."
  unknown_speaker: "Ich weiß nicht, wer spricht. Sag „notiere“, dann einen Namen oder „jeder“, dann „{doing}“."

activities:
  away:
    being: [unterwegs, weg, außer Haus, abwesend]
    first_person: "ich bin (unterwegs|weg)"
  sleeping:
    being: [am Schlafen, im Bett, eingeschlafen]
    verb: [schläft, schlafe, schlafen]
    first_person: "ich (schlafe|gehe schlafen)"
    done: Schlafen
  cooking:
    being: [am Kochen, beim Kochen]
    verb: [kocht, koche, kochen]
    first_person: "ich koche [gerade]"
    done: Kochen
  eating:
    being: [am Essen, beim Essen]
    verb: [isst, esse, essen]
    first_person: "ich esse [gerade]"
    done: Essen
  washing_dishes:
    being: [am Spülen, beim Spülen, beim Abwasch]
    verb: [spült, spüle, spülen]
    rest: [Geschirr, ab, ""]
    first_person: "ich spüle [gerade] [Geschirr|ab]"
    done: "(Spülen|Abspülen|Abwasch)"
  bathroom:
    being: [im Bad, im Badezimmer]
    first_person: "ich bin im (Bad|Badezimmer)"
    done: "(Bad|Badezimmer)"
  showering:
    being: [am Duschen, unter der Dusche, in der Dusche]
    verb: [duscht, dusche, duschen]
    first_person: "ich dusche [gerade]"
    done: Duschen
  toileting:
    being: [auf der Toilette, auf dem Klo]
    first_person: "ich bin auf der Toilette"
    done: Toilette
  working:
    being: [am Arbeiten, beim Arbeiten]
    verb: [arbeitet, arbeite, arbeiten]
    first_person: "ich arbeite [gerade]"
    done: "(Arbeiten|Arbeit)"
  watching_tv:
    being: [am Fernsehen, beim Fernsehen]
    verb: [sieht, sehe, sehen]
    rest: [fern]
    first_person: "ich (sehe|schaue) [gerade] fern"
    done: Fernsehen
  relaxing:
    being: [am Entspannen, beim Entspannen]
    verb: [entspannt, entspanne, entspannen]
    rest: [sich, mich, uns, ""]
    first_person: "ich entspanne [mich]"
    done: Entspannen
  other:
    being: [auf den Beinen, wach, aufgestanden]
    first_person: "ich bin auf den Beinen"

states:
  home:
    being: [zu Hause, zuhause, daheim]
  night:
    being: [schlafen gegangen]
  holiday:
    being: [im Urlaub, verreist]

named:
  being: ["mit {name} beschäftigt", "beim {name}"]
  first_person: "ich (mache [gerade] {name}|bin beim {name}|bin mit {name} beschäftigt)"
  done: "{name}"

room:
  being: ["im Raum {name}", "(im|in [der|dem]|auf [der|dem]) {name}"]

modes:
  home: [Zuhause]
  night: [Nacht]
  away: [Abwesend, Abwesenheit]
  holiday: [Urlaub]
  automatic: [Automatisch, Automatik]
