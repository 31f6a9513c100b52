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
          0 floor, 1 wall, 2 door, 3 obstacle, and outside the walls of a pack's room 4 nothing.
        items: {type: integer, minimum: 0, maximum: 4}
      entities:
        type: array
        description: With `interiors`, what stands in the room.
        items: {$ref: '#/components/schemas/DungeonEntity'}
      template:
        type: string
        description: With `interiors` and a `pack`, the name of the pack's room; empty if built in.
      mirror_x: {type: boolean, description: 'With `template`, whether left and right are swapped.'}
      mirror_y: {type: boolean, description: 'With `template`, whether top and bottom are swapped.'}
      center: {$ref: '#/components/schemas/DungeonCenter'}
      properties:
        type: array
        description: With `template`, the properties that the designer gave the room.
        items: {$ref: '#/components/schemas/Property'}
  DungeonCenter:
    type: object
    description: With `template`, the room's middle. In the start room the player appears there.
    required: [x, 'y']
    properties:
      x: {type: integer, minimum: 1, description: Its tile from the room's left.}
      'y': {type: integer, minimum: 1, description: Its tile from the room's bottom.}
  Property:
    type: object
    description: A designer's own field, from a pack.
    required: [name, type, value]
    properties:
      name: {type: string, description: 'Its name; a nested one is written as `outer.inner`.'}
      type:
        type: string
        enum: [string, int, float, bool, color, file, object]
        description: Its type in Tiled.
      value: {type: string, description: 'Its value, as text.'}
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
    description: Something in a room. All but an `object` stand on a floor tile of their own.
    required: [kind, name, x, 'y', level, price, key]
    properties:
      kind:
        type: string
        enum: [monster, boss, drop, chest, stock, key, object]
        description: What sort of thing it is. Only a pack's room can have an `object`.
      name: {type: string, description: 'Which monster or item; for a chest, the item inside.'}
      x: {type: integer, minimum: 0, description: Its tile from the room's left.}
      'y': {type: integer, minimum: 0, description: Its tile from the room's bottom.}
      level: {type: integer, minimum: 0, description: 'Of a monster or boss; otherwise 0.'}
      price: {type: integer, minimum: 0, description: 'Of stock; otherwise 0.'}
      key: {type: integer, minimum: -1, description: 'Of a key, its id; otherwise -1.'}
      cost:
        type: integer
        minimum: 0
        description: With a `pack`, what a monster or boss takes from a budget; otherwise 0.
      value:
        type: integer
        minimum: 0
        description: With a `pack`, what a drop is worth, or the listed price of an item.
      type:
        type: string
        description: With a `pack`, the type of the designer's object that marks it; or empty.
      properties:
        type: array
        description: With a `pack`, the properties of that object and of its table's entry.
        items: {$ref: '#/components/schemas/Property'}
