format: 1
fold: booklet
cover: true
contents: true
ruled-notes: false
gm-footers: false
realm: new
sections:
  - {sheet: guide, id: opening, show: opening, abridged: yes, new-page: false}
  - {sheet: guide, id: town, show: town, abridged: yes}
  - {sheet: dungeon, id: dungeon, source: trouble, abridged: yes, for: gm}
  - {sheet: guide, id: key, show: key, abridged: yes, new-page: false}
  - {sheet: guide, id: map, show: map}
  - {sheet: guide, id: rumors, show: rumors, new-page: false}
  - {sheet: guide, id: hauntings, show: hauntings, abridged: yes, new-page: false}
  - {sheet: guide, id: encounters, show: encounters, new-page: false}
  - {sheet: realm, for: players, new-page: false}
  - {sheet: settlement, for: players}
