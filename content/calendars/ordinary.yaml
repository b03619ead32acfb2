format: 1
title: The Ordinary Calendar
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months:
  - {name: January, days: 31, season: winter}
  - {name: February, days: 28, season: winter, leap: [4, 100, 400]}
  - {name: March, days: 31, season: spring}
  - {name: April, days: 30, season: spring}
  - {name: May, days: 31, season: spring}
  - {name: June, days: 30, season: summer}
  - {name: July, days: 31, season: summer}
  - {name: August, days: 31, season: summer}
  - {name: September, days: 30, season: autumn}
  - {name: October, days: 31, season: autumn}
  - {name: November, days: 30, season: autumn}
  - {name: December, days: 31, season: winter}
