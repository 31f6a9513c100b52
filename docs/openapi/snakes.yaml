replies:
  snakes:
    example: seed=alpha&tick=60&snakes=1&start_length=2&food=1
    required: [frames]
    properties:
      frames:
        type: array
        description: The ticks `tick`, `tick + every` and so on.
        items: {$ref: '#/components/schemas/SnakesFrame'}
      state:
        type: string
        pattern: '^[A-Za-z0-9_-]+$'
        description: With `save`, the last frame's state. Send it back as `state` to go on.
  snakes/score:
    example: seed=alpha&tick=600&players=1
    required: [tick, hash, players]
    properties:
      tick: {type: integer, minimum: 0}
      hash:
        type: string
        pattern: '^[0-9a-f]{16}$'
        description: Of the game's state, as in the frame of that tick.
      players:
        type: array
        description: In the order of their ids.
        items: {$ref: '#/components/schemas/SnakesPlayerScore'}
schemas:
  SnakesPlayerScore:
    type: object
    description: One player's run, over all its lives.
    required: [id, length, peak_length, eaten, kills, deaths, death_ticks]
    properties:
      id: {type: integer, minimum: 0}
      length: {type: integer, minimum: 0, description: At the last tick; 0 when dead.}
      peak_length: {type: integer, minimum: 1, description: The most that any frame shows.}
      eaten: {type: integer, format: int64, minimum: 0, description: In weight.}
      kills: {type: integer, minimum: 0}
      deaths: {type: integer, minimum: 0}
      death_ticks:
        type: array
        description: For each death, the first tick whose frame shows the snake dead.
        items: {type: integer, minimum: 1}
  SnakesFrame:
    type: object
    description: The whole game at one tick.
    required: [tick, hash, snakes, food, leaderboard]
    properties:
      tick: {type: integer, minimum: 0, description: 'Sixtieths of a second since the start.'}
      hash:
        type: string
        pattern: '^[0-9a-f]{16}$'
        description: Of the game's state. The same however the tick was reached.
      snakes:
        type: array
        description: Every snake, alive or dead, in the order of their ids.
        items: {$ref: '#/components/schemas/SnakesSnake'}
      food:
        type: array
        description: The pellets, each always at the same index, and then the remains of the dead.
        items: {$ref: '#/components/schemas/SnakesFood'}
      leaderboard:
        type: array
        description: Every snake's id, the longest first and equals by id.
        items: {type: integer, minimum: 0}
  SnakesSnake:
    type: object
    description: One snake, with its totals over all its lives.
    required: [id, name, skin, player, alive, heading, boost, length, eaten, kills, deaths, nodes]
    properties:
      id: {type: integer, minimum: 0, description: Its index in `snakes`.}
      name: {type: string, description: A nickname that no other snake in the game has.}
      skin: {type: integer, minimum: 0, maximum: 11, description: Which sprites to draw it with.}
      player: {type: boolean, description: Whether it obeys `inputs` in place of the AI.}
      alive: {type: boolean, description: False from its death until it respawns.}
      heading:
        type: number
        exclusiveMinimum: -180
        maximum: 180
        description: Degrees anticlockwise from +x. A dead snake keeps its last.
      boost: {type: boolean, description: Whether it took two steps to reach this tick.}
      length:
        type: integer
        minimum: 0
        maximum: 250
        description: How many nodes it has, head included; 0 when dead.
      eaten:
        type: integer
        format: int64
        minimum: 0
        description: The weight of all the food that it has eaten.
      kills: {type: integer, minimum: 0, description: How many snakes have died on it.}
      deaths: {type: integer, minimum: 0, description: How often it has died.}
      nodes:
        type: array
        description: Its body, from the head.
        items: {$ref: '#/components/schemas/SnakesNode'}
  SnakesNode:
    type: object
    description: A disc of radius 0.13.
    required: [x, 'y', angle]
    properties:
      x: {type: number, description: To the right of the arena's centre.}
      'y': {type: number, description: Above the arena's centre.}
      angle:
        type: number
        exclusiveMinimum: -180
        maximum: 180
        description: Degrees anticlockwise from +x to the node before it; for a head, its heading.
  SnakesFood:
    type: object
    description: A pellet, or a piece of a dead snake.
    required: [x, 'y', weight, color]
    properties:
      x: {type: number, description: To the right of the arena's centre.}
      'y': {type: number, description: Above the arena's centre.}
      weight:
        type: integer
        enum: [1, 4]
        description: 1 for a pellet and 4 for remains. Every 4 weight eaten adds a node.
      color:
        type: integer
        minimum: 0
        maximum: 11
        description: Which sprite to draw it with. Remains take their snake's `skin`.
