replies:
  level:
    example: seed=alpha&rooms=1&shops=0&treasure_rooms=0&locks=1
    required: [width, height, fallback, start, boss, entrance, exit, rooms, doors, keys, entities,
               tiles]
    properties:
      width: {type: integer, minimum: 3, description: Tiles from left to right.}
      height: {type: integer, minimum: 3, description: Tiles from bottom to top.}
      fallback:
        type: boolean
        description: >-
          True if the search found no layout, so that this is the plain one. It keeps every rule,
          but its corridors may be long.
      start: {type: integer, minimum: 0, description: The id of the start room.}
      boss:
        type: integer
        minimum: -1
        description: The id of the farthest boss room, or -1 if your graph has none.
      entrance: {$ref: '#/components/schemas/LevelTile'}
      exit: {$ref: '#/components/schemas/LevelTile'}
      rooms:
        type: array
        description: >-
          One for each of `nodes`. Without those, the `rooms`, then the boss, treasure and secret
          rooms.
        items: {$ref: '#/components/schemas/LevelRoom'}
      doors:
        type: array
        description: Each connection once. With your own graph, door n is edge n.
        items: {$ref: '#/components/schemas/LevelDoor'}
      keys:
        type: array
        description: The keys, in the order of their ids.
        items: {$ref: '#/components/schemas/LevelKey'}
      entities:
        type: array
        description: What stands in the level, room by room.
        items: {$ref: '#/components/schemas/LevelEntity'}
      tiles:
        type: array
        description: >-
          The tiles from the bottom left, at index y * width + x: 0 floor, 1 wall, 2 door,
          3 obstacle, 4 nothing.
        items: {type: integer, minimum: 0, maximum: 4}
schemas:
  LevelTile:
    type: object
    description: One tile of a level.
    required: [x, 'y']
    properties:
      x: {type: integer, minimum: 0, description: Tiles from the level's left.}
      'y': {type: integer, minimum: 0, description: Tiles from the level's bottom.}
  LevelRoom:
    type: object
    description: A room. Its bounds include its walls, and may overlap those of another room.
    required: [id, type, template, x, 'y', width, height, center, distance, mirror_x, mirror_y,
               properties]
    properties:
      id: {type: integer, minimum: 0, description: Its index in `rooms`.}
      type:
        type: string
        enum: [start, normal, boss, treasure, shop, secret]
        description: What the room is for.
      template: {type: string, description: 'The name of the room of the pack, or empty.'}
      x: {type: integer, minimum: 0, description: The left of its bounds.}
      'y': {type: integer, minimum: 0, description: The bottom of its bounds.}
      width: {type: integer, minimum: 1, description: 'Of its bounds, in tiles.'}
      height: {type: integer, minimum: 1, description: 'Of its bounds, in tiles.'}
      center: {$ref: '#/components/schemas/LevelTile'}
      distance:
        type: integer
        minimum: 0
        description: The fewest doors from the start, with no short cut through a secret door.
      mirror_x: {type: boolean, description: Whether the template's left and right are swapped.}
      mirror_y: {type: boolean, description: Whether the template's top and bottom are swapped.}
      properties:
        type: array
        description: The template's own properties.
        items: {$ref: '#/components/schemas/Property'}
  LevelDoor:
    type: object
    description: The way between two rooms, which is a door or a corridor with a door at each end.
    required: [a, b, kind, key, tiles]
    properties:
      a: {type: integer, minimum: 0, description: The room with the lower id.}
      b: {type: integer, minimum: 1, description: The room with the higher id.}
      kind: {type: string, enum: [open, locked, secret], description: How the door is passed.}
      key: {type: integer, minimum: -1, description: 'The key that opens it, or -1.'}
      tiles:
        type: array
        description: Its door tiles, first those in the wall of `a`. Filling them closes the way.
        items: {$ref: '#/components/schemas/LevelTile'}
  LevelKey:
    type: object
    description: A key. It opens every door that names it, and is not used up.
    required: [id, room]
    properties:
      id: {type: integer, minimum: 0, description: The number by which doors name it.}
      room: {type: integer, minimum: 0, description: The room where it lies.}
  LevelEntity:
    type: object
    description: Something that stands in a room.
    required: [kind, name, x, 'y', level, price, key, room, cost, value, type, properties]
    properties:
      kind:
        type: string
        enum: [monster, boss, drop, chest, stock, key, entrance, exit, object]
        description: What sort of thing it is. The first five never block the way, even if solid.
      name: {type: string, description: 'Which monster or item; for a chest, the item inside.'}
      x: {type: integer, minimum: 0, description: Its tile from the level's left.}
      'y': {type: integer, minimum: 0, description: Its tile from the level's bottom.}
      level: {type: integer, minimum: 0, description: 'Of a monster or boss; otherwise 0.'}
      price: {type: integer, minimum: 0, description: 'Of stock; otherwise 0.'}
      key: {type: integer, minimum: -1, description: 'Of a key, its id; otherwise -1.'}
      room: {type: integer, minimum: 0, description: The id of its room.}
      cost: {type: integer, minimum: 0, description: What a monster or boss takes from a budget.}
      value: {type: integer, minimum: 0, description: 'What a drop or an item is worth.'}
      type: {type: string, description: "The designer's own word for a marked object, or empty."}
      properties:
        type: array
        description: Those of the designer's mark, then those of the pack's entry.
        items: {$ref: '#/components/schemas/Property'}
