format: 1
title: The Table Rules
for: players
sections:
  - sheet: delays
  - sheet: resolution
