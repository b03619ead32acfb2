# yaml-language-server: $schema=../../.schemas/tables.json
# Notes, spreadsheets and pasted lists work in this folder too, just as they are.
format: 1
tables:
  road:
    title: On the Road
    die: d6
    rows:
      1-2: ((2d4)) wolves, following a meat cart
      3: A peddler with ((trinket))
      4-6: Nothing for 2d6 hours
  trinket:
    rows:  # a list gets its die from its length
      - a brass key
      - a glass eye
      - a jar of last year’s fog
