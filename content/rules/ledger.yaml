format: 1
months: 12
wages: 5
tiers:
  safe: {returns: d4-1, ruin: 1 in 200, ventures: safe-ventures}
  risky: {returns: 2d6-2, ruin: 1 in 36, ventures: risky-ventures}
  wild: {returns: 2d20-8, ruin: 1 in 12, ventures: wild-ventures}
