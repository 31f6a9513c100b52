replies:
  dungeon:
    example: seed=alpha&rooms=2&locks=1
    required: [start, boss, rooms, doors, keys]
    properties:
      start: {type: integer, minimum: 0, description: The id of the start room.}
      boss: {type: integer, minimum: 1, description: The id of the boss room.}
      rooms:
        type: array
        description: The grown rooms, then the boss, treasure and secret rooms.
        items: {$ref: '#/components/schemas/DungeonRoom'}
      doors:
        type: array
        description: Each door once, in the order of `b`.
        items: {$ref: '#/components/schemas/DungeonDoor'}
      keys:
        type: array
        description: One key for each of `locks`, in the only order in which they can be found.
        items: {$ref: '#/components/schemas/DungeonKey'}
schemas:
  DungeonRoom:
    type: object
    description: One room, on a cell of its own.
    required: [id, type, x, 'y', distance, position, doors]
    properties:
      id: {type: integer, minimum: 0, description: Its index in `rooms`.}
      type:
        type: string
        enum: [start, normal, boss, treasure, shop, secret]
        description: What the room is for.
      x: {type: integer, description: Its cell's distance to the right of the start.}
      'y': {type: integer, description: Its cell's distance above the start.}
      distance:
        type: integer
        minimum: 0
        description: The fewest doors from the start, with no short cut through a secret room.
      position: {$ref: '#/components/schemas/DungeonPosition'}
      doors: {$ref: '#/components/schemas/DungeonSides'}
      tiles:
        type: array
        description: >-
          With `interiors`, the room's tiles from its bottom left, at index y * room_width + x:
          0 floor, 1 wall, 2 door, 3 obstacle.
        items: {type: integer, minimum: 0, maximum: 3}
      entities:
        type: array
        description: With `interiors`, what stands in the room.
        items: {$ref: '#/components/schemas/DungeonEntity'}
  DungeonPosition:
    type: object
    description: Where a room lies in the world.
    required: [x, 'y']
    properties:
      x: {type: integer, description: The cell's x times `room_width`.}
      'y': {type: integer, description: The cell's y times `room_height`.}
  DungeonSides:
    type: object
    description: Which of a room's sides have a door of any kind.
    required: [up, down, left, right]
    properties:
      up: {type: boolean, description: Towards +y.}
      down: {type: boolean, description: Towards -y.}
      left: {type: boolean, description: Towards -x.}
      right: {type: boolean, description: Towards +x.}
  DungeonDoor:
    type: object
    description: A door between two rooms that share a side.
    required: [a, b, kind, key]
    properties:
      a: {type: integer, minimum: 0, description: The room with the lower id.}
      b: {type: integer, minimum: 1, description: The room with the higher id.}
      kind: {type: string, enum: [open, locked, secret], description: How the door is passed.}
      key: {type: integer, minimum: -1, description: 'The key that opens it, or -1.'}
  DungeonKey:
    type: object
    description: A key. It opens every door that names it, and is not used up.
    required: [id, room]
    properties:
      id: {type: integer, minimum: 0, description: Its index in `keys`.}
      room: {type: integer, minimum: 0, description: The room where it lies.}
  DungeonEntity:
    type: object
    description: Something on a floor tile of its own.
    required: [kind, name, x, 'y', level, price, key]
    properties:
      kind:
        type: string
        enum: [monster, boss, drop, chest, stock, key]
        description: What sort of thing it is.
      name: {type: string, description: 'Which monster or item; for a chest, the item inside.'}
      x: {type: integer, minimum: 1, description: Its tile from the room's left.}
      'y': {type: integer, minimum: 1, description: Its tile from the room's bottom.}
      level: {type: integer, minimum: 0, description: 'Of a monster or boss; otherwise 0.'}
      price: {type: integer, minimum: 0, description: 'Of stock; otherwise 0.'}
      key: {type: integer, minimum: -1, description: 'Of a key, its id; otherwise -1.'}
