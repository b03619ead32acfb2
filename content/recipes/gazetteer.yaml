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
  - {sheet: dungeon, id: dungeon, source: trouble, own-plan: yes, abridged: yes, for: gm}
  - {sheet: guide, id: key, show: wilds, abridged: yes}
  - {sheet: guide, id: map, show: map}
  - {sheet: guide, id: rumors, show: villages, abridged: yes}
  - {sheet: guide, id: hauntings, show: hauntings, abridged: yes}
  - {sheet: guide, id: encounters, show: encounters, new-page: false}
  - {sheet: realm, for: players, new-page: false}
  - {sheet: settlement, for: players}
  - {sheet: guide, id: handout, show: handout}
  - {sheet: guide, id: weather, show: weather}
  - {sheet: guide, id: index, show: index, abridged: yes}
