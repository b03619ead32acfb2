format: 1
title: The Year of Thirteen Moons
weekdays: [Moonday, Tideday, Windday, Thornday, Fireday, Starday, Sunday]
months:
  - {name: Thaw, days: 28, season: spring}
  - {name: Sowing, days: 28, season: spring}
  - {name: Blossom, days: 28, season: spring}
  - {name: Haymoon, days: 28, season: summer}
  - {name: Highsun, days: 28, season: summer}
  - {name: Midge, days: 28, season: summer}
  - {name: Reaping, days: 28, season: summer}
  - {name: Cider, days: 28, season: autumn}
  - {name: Leaffall, days: 28, season: autumn}
  - {name: Smoke, days: 28, season: autumn}
  - {name: Rime, days: 28, season: winter}
  - {name: Longdark, days: 28, season: winter}
  - {name: Hunger, days: 28, season: winter}
