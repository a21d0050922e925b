sentences:
  everyone:
    - "was machen [gerade] alle [gerade]"
  resident:
    - "was (macht|tut) {who} [gerade]"
    - "{verb} {who} [noch] {rest}"
  who:
    - "wer {verb} [gerade] {rest}"
    - "{verb} [gerade|noch] (jemand|irgendjemand|irgendwer) {rest}"
  tell:
    - "{first_person}"
    - "notiere {who} {verb} {rest}"

answers:
  everyone: "jeder"
  resident: "{who} {doing}."
  someone: "Jemand {doing}."
  nobody_home: "Niemand ist zu Hause."
  nobody: "Niemand {doing}."
  nobody_seen: "Niemand, den ich sehen kann, {doing}."
  cannot_tell: "Ich kann gerade nicht sagen, was {who} macht."
  noted: "Notiert. {sentence}"
  not_shared: "Für dich und diesen Assistenten ist kein Aktivitätssensor freigegeben."
  not_allowed: "Diese Aktivität kannst du von hier aus nicht ändern."
  unknown_resident: "Ich kenne niemanden namens {name}."
  unknown_activity: "Die Aktivität {name} kenne ich nicht."
  unknown_speaker: "Ich weiß nicht, wer spricht. Sag „notiere“, dann einen Namen oder „jeder“, dann „{doing}“."

activities:
  away:
    verb: ist
    rest: ["unterwegs"]
    first_person: "ich bin (unterwegs|weg)"
  sleeping:
    verb: schläft
    rest: [""]
    first_person: "ich (schlafe|gehe schlafen)"
  cooking:
    verb: kocht
    rest: [""]
    first_person: "ich koche [gerade]"
  eating:
    verb: isst
    rest: [""]
    first_person: "ich esse [gerade]"
  washing_dishes:
    verb: spült
    rest: ["Geschirr", "ab", ""]
    first_person: "ich spüle [gerade] [Geschirr|ab]"
  bathroom:
    verb: ist
    rest: ["im Bad", "im Badezimmer"]
    first_person: "ich bin im (Bad|Badezimmer)"
  showering:
    verb: duscht
    rest: [""]
    first_person: "ich dusche [gerade]"
  toileting:
    verb: ist
    rest: ["auf der Toilette"]
    first_person: "ich bin auf der Toilette"
  working:
    verb: arbeitet
    rest: [""]
    first_person: "ich arbeite [gerade]"
  watching_tv:
    verb: sieht
    rest: ["fern"]
    first_person: "ich (sehe|schaue) [gerade] fern"
  relaxing:
    verb: entspannt
    rest: ["sich", ""]
    first_person: "ich entspanne [mich]"
  other:
    verb: ist
    rest: ["auf den Beinen"]
    first_person: "ich bin auf den Beinen"

named:
  verb: ist
  rest: ["mit {name} beschäftigt", "beim {name}"]
  first_person: "ich (mache [gerade] {name}|bin beim {name}|bin mit {name} beschäftigt)"
