format: 1
tables:
  reaction-person:
    title: Reaction of People
    die: 2d6
    rows:
      2-3: hostile
      4-5: wary
      6-7: unsure
      8-9: curious
      10-11: civil
      12: friendly
  reaction-beast:
    title: Reaction of Beasts
    die: 2d6
    rows:
      2-3: savage
      4-5: bristling
      6-7: watchful
      8-9: curious
      10-12: placid
  reaction-mindless:
    title: Reaction of Mindless Things
    die: d6
    rows:
      1-2: attacking
      3-4: stirring
      5-6: heedless
  time-any:
    title: Time of Day
    die: d8
    rows: [dawn, morning, morning, noon, afternoon, dusk, evening, midnight]
  time-day:
    title: Time by Daylight
    die: d3
    rows: [morning, noon, afternoon]
  time-night:
    title: Time by Night
    die: d3
    rows: [dusk, evening, midnight]
