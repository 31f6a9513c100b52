# The views of figures.
replies:
  /search:
    example: seed=alpha&min_boss_distance=6&limit=2
    required: [matches, next]
    properties:
      matches:
        type: array
        description: The candidates within every bound, in the order of their numbers.
        items: {$ref: '#/components/schemas/DungeonMatch'}
      next:
        type: integer
        format: int64
        minimum: 1
        description: The first number not tried. Pass it as `from` to go on.
  /stats:
    example: seed=alpha&rooms=2&count=1
    required: [count, figures, monsters, bosses, items, drops]
    properties:
      count: {type: integer, minimum: 1, description: How many candidates were counted.}
      figures:
        type: array
        items: {$ref: '#/components/schemas/StatsFigure'}
      monsters:
        type: array
        description: Those that appeared, the most frequent first. So are the three lists below.
        items: {$ref: '#/components/schemas/StatsName'}
      bosses:
        type: array
        items: {$ref: '#/components/schemas/StatsName'}
      items:
        type: array
        description: In chests and in shops.
        items: {$ref: '#/components/schemas/StatsName'}
      drops:
        type: array
        items: {$ref: '#/components/schemas/StatsName'}
schemas:
  StatsFigure:
    type: object
    description: How one figure is spread over the candidates.
    required: [name, min, p5, median, mean, p95, max, min_seed, max_seed, bins]
    properties:
      name: {type: string}
      min: {type: integer}
      p5: {type: integer, description: At least 5% of the candidates have this value or less.}
      median: {type: integer}
      mean: {type: number}
      p95: {type: integer}
      max: {type: integer}
      min_seed: {type: string, description: The first candidate with the value `min`.}
      max_seed: {type: string, description: The first candidate with the value `max`.}
      bins:
        type: array
        description: A histogram of up to 40 bins of one width.
        items: {$ref: '#/components/schemas/StatsBin'}
  StatsBin:
    type: object
    description: How many candidates have a value from `min` to `max`.
    required: [min, max, count]
    properties:
      min: {type: integer, format: int64}
      max: {type: integer, format: int64}
      count: {type: integer, minimum: 0}
  StatsName:
    type: object
    description: How often one monster or item appears.
    required: [name, count, seeds]
    properties:
      name: {type: string}
      count: {type: integer, format: int64, minimum: 1, description: In all candidates together.}
      seeds: {type: integer, minimum: 1, description: How many candidates have at least one.}
  DungeonMatch:
    type: object
    description: >-
      A seed and the figures of its dungeon or level. Those from `walk` on are there only if the
      search had to work them out.
    required: [seed, boss_distance, dead_ends, loops, width, height]
    properties:
      seed: {type: string, description: The seed to pass to the generator.}
      boss_distance: {type: integer, minimum: 0, description: The boss room's `distance`.}
      dead_ends: {type: integer, minimum: 0, description: Rooms with one door.}
      loops: {type: integer, minimum: 0, description: Doors - rooms + 1.}
      width: {type: integer, minimum: 1, description: 'In cells, or for a level in tiles.'}
      height: {type: integer, minimum: 1, description: 'In cells, or for a level in tiles.'}
      walk: {type: integer, minimum: 0, description: 'Doors to the boss, with the keys fetched.'}
      monsters: {type: integer, minimum: 0, description: Bosses do not count.}
      monster_cost: {type: integer, minimum: 0, description: The sum of the monsters' costs.}
      drop_value: {type: integer, minimum: 0, description: What the drops are worth.}
      loot_value: {type: integer, minimum: 0, description: The drops and the items in chests.}
      cheapest_price: {type: integer, minimum: 0, description: The lowest price in a shop.}
      affordable: {type: integer, minimum: 0, description: Wares that the drops would pay for.}
