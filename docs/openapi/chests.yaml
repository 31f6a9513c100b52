replies:
  chests:
    example: seed=alpha&count=2
    required: [capacity, count, chests]
    properties:
      capacity:
        type: integer
        format: int64
        minimum: 0
        description: How many cells are usable, whatever `min_distance` is.
      count:
        type: integer
        minimum: 0
        description: How many chests there are. Fewer than asked for only with `partial`.
      chests:
        type: array
        description: The chests, in the order of their ids.
        items: {$ref: '#/components/schemas/ChestsChest'}
schemas:
  ChestsChest:
    type: object
    description: One chest, on a cell of its own.
    required: [id, cell, position]
    properties:
      id: {type: integer, minimum: 0, description: Its index in `chests`.}
      cell:
        type: integer
        format: int64
        minimum: 0
        description: The number of its cell, counting along x, then z, then y.
      position: {$ref: '#/components/schemas/ChestsPosition'}
      loot:
        type: string
        description: A name from the `loot` parameter. Absent when that is empty.
  ChestsPosition:
    type: object
    description: The centre of a chest's cell.
    required: [x, 'y', z]
    properties:
      x: {type: number, description: To the right.}
      'y': {type: number, description: 'Up. With `ground`, the height of the terrain.'}
      z: {type: number, description: Forward.}
