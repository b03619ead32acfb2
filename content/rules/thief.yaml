format: 1
success: 2 in 6
tries-per-level: 1
turn: ten-minute turn
levels: 12
jobs:
  - Scale a wall under a sentry: climb + move silently
  - Rob someone who knows your face: hide + pick pockets
  - Open a trapped strongbox: remove trap + open lock
  - Disarm clockwork by ear: remove trap + detect noise
  - Get past a light sleeper’s door: open lock + move silently
  - Eavesdrop on people walking: detect noise + move silently
  - Crack a vault: three locks at once
