format: 1
title: Flip Test
subtitle: Print this one sheet on both sides, fold it with this cover outside, and open it.
for: players
fold: booklet
cover: true
sections:
  - sheet: page
    source: flip-test
