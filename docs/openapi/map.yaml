replies:
  map:
    example: text=%23%23%23%23%0A%23..%2B%0A%23%23%23%23
    required: [width, height, tiles, entities, properties]
    properties:
      width: {type: integer, minimum: 1, description: Tiles from left to right.}
      height: {type: integer, minimum: 1, description: Tiles from bottom to top.}
      tiles:
        type: array
        description: >-
          The tiles from the bottom left, at index y * width + x: 0 floor, 1 wall, 2 door,
          3 obstacle, 4 nothing.
        items: {type: integer, minimum: 0, maximum: 4}
      entities:
        type: array
        description: The objects that the designer placed.
        items: {$ref: '#/components/schemas/MapEntity'}
      properties:
        type: array
        description: The map's own properties.
        items: {$ref: '#/components/schemas/Property'}
schemas:
  MapEntity:
    type: object
    description: An object of a map, as it was drawn. No table fills it in.
    required: [kind, name, x, 'y', level, price, key, cost, value, type, properties, area]
    properties:
      kind:
        type: string
        enum: [monster, boss, drop, chest, stock, key, entrance, exit, object]
        description: What sort of thing it is; `object` for any type that Seedbed does not know.
      name: {type: string, description: The name that the designer gave it.}
      x: {type: integer, minimum: 0, description: The tile in the middle of its area.}
      'y': {type: integer, minimum: 0, description: The tile in the middle of its area.}
      level: {type: integer, minimum: 0, description: Always 0. Generated floors set it.}
      price: {type: integer, minimum: 0, description: Always 0. Generated floors set it.}
      key: {type: integer, minimum: -1, description: Always -1. Generated floors set it.}
      cost: {type: integer, minimum: 0, description: Always 0. Generated floors set it.}
      value: {type: integer, minimum: 0, description: Always 0. Generated floors set it.}
      type: {type: string, description: 'The designer''s own word for it, such as `spawn`.'}
      properties:
        type: array
        description: Its own properties.
        items: {$ref: '#/components/schemas/Property'}
      area: {$ref: '#/components/schemas/MapArea'}
  MapArea:
    type: object
    description: The tiles that an object covers.
    required: [x, 'y', width, height]
    properties:
      x: {type: integer, minimum: 0, description: The leftmost tile.}
      'y': {type: integer, minimum: 0, description: The lowest tile.}
      width: {type: integer, minimum: 1, description: Tiles from left to right.}
      height: {type: integer, minimum: 1, description: Tiles from bottom to top.}
