# Written by docs/update_reference.py from docs/openapi/ and the parameter tables.
openapi: 3.1.0
info: {title: Seedbed, version: '1', description: 'Game content from a seed. A request is
    a pure function of its parameters, so any cache may keep its reply and any replica may
    give it. The schemas show each value''s plain form; the daemon also takes numbers, booleans
    and choices as real clients print them (docs/api.md). Every GET route answers HEAD, and
    every route answers OPTIONS. Replies may gain fields in later releases.'}
servers:
  - {url: /, description: 'The daemon that served this file, by default http://127.0.0.1:8080'}
security: []
tags:
  - {name: content, description: The generators.}
  - {name: catalogue, description: What there is.}
  - {name: admin, description: 'Jobs, the cache and pack files. These need the admin token.'}
  - {name: operations, description: Health and metrics.}
paths:
  /v1/dungeon:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getDungeon
      tags: [content]
      summary: A floor of rooms with doors, a boss, treasure, shops, secrets, locks and interiors
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 12}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 284, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 9999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add behind secret doors.
          schema: {type: integer, minimum: 0, maximum: 282, default: 0}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 10000, default: 0}
        - name: layout
          in: query
          description: A random walk with loops, or a tree with many dead ends.
          schema:
            type: string
            enum: [walk, branching]
            default: walk
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: room_width
          in: query
          description: A room's width, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 18}
        - name: room_height
          in: query
          description: A room's height, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 8}
        - name: interiors
          in: query
          description: Give each room its tiles and entities; tmx and tmj always have them.
          schema: {type: boolean, default: false}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: engine
          in: query
          description: Adds to a tmx or tmj what this engine's importer needs.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, txt, tmx, tmj]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Dungeon'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postDungeon
      tags: [content]
      summary: A floor of rooms with doors, a boss, treasure, shops, secrets, locks and interiors
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DungeonRequest'}
            example: {seed: alpha, rooms: 2, locks: 1}
      responses:
        '200': {$ref: '#/components/responses/Dungeon'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/dungeon/search:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getDungeonSearch
      tags: [content]
      summary: Seeds whose dungeons have wanted figures
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 12}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 284, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 9999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add behind secret doors.
          schema: {type: integer, minimum: 0, maximum: 282, default: 0}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 10000, default: 0}
        - name: layout
          in: query
          description: A random walk with loops, or a tree with many dead ends.
          schema:
            type: string
            enum: [walk, branching]
            default: walk
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: from
          in: query
          description: The number of the first candidate; candidate i has the seed SEED-i.
          schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 0}
        - name: tries
          in: query
          description: The most candidates to try.
          schema: {type: integer, minimum: 1, maximum: 10000000, default: 100000}
        - name: limit
          in: query
          description: The search stops at this many matches.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 10}
        - name: min_boss_distance
          in: query
          description: Lower bound on the distance from the start to the boss (doors).
          schema: {type: integer, minimum: 0, maximum: 20000, default: 0}
        - name: max_boss_distance
          in: query
          description: Upper bound on the distance from the start to the boss (doors).
          schema: {type: integer, minimum: 0, maximum: 20000, default: 20000}
        - name: min_dead_ends
          in: query
          description: Lower bound on the number of rooms with one door.
          schema: {type: integer, minimum: 0, maximum: 20000, default: 0}
        - name: max_dead_ends
          in: query
          description: Upper bound on the number of rooms with one door.
          schema: {type: integer, minimum: 0, maximum: 20000, default: 20000}
        - name: min_loops
          in: query
          description: Lower bound on the number of loops, which is doors - rooms + 1.
          schema: {type: integer, minimum: 0, maximum: 20000, default: 0}
        - name: max_loops
          in: query
          description: Upper bound on the number of loops, which is doors - rooms + 1.
          schema: {type: integer, minimum: 0, maximum: 20000, default: 20000}
        - name: min_width
          in: query
          description: Lower bound on the floor's width (cells).
          schema: {type: integer, minimum: 0, maximum: 20000, default: 0}
        - name: max_width
          in: query
          description: Upper bound on the floor's width (cells).
          schema: {type: integer, minimum: 0, maximum: 20000, default: 20000}
        - name: min_height
          in: query
          description: Lower bound on the floor's height (cells).
          schema: {type: integer, minimum: 0, maximum: 20000, default: 0}
        - name: max_height
          in: query
          description: Upper bound on the floor's height (cells).
          schema: {type: integer, minimum: 0, maximum: 20000, default: 20000}
        - name: min_walk
          in: query
          description: Lower bound on the walk to the boss, keys fetched (doors).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_walk
          in: query
          description: Upper bound on the walk to the boss, keys fetched (doors).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_monsters
          in: query
          description: Lower bound on the number of monsters.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_monsters
          in: query
          description: Upper bound on the number of monsters.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_monster_cost
          in: query
          description: Lower bound on the monsters' summed cost.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_monster_cost
          in: query
          description: Upper bound on the monsters' summed cost.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_drop_value
          in: query
          description: Lower bound on what the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_drop_value
          in: query
          description: Upper bound on what the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_loot_value
          in: query
          description: Lower bound on what the drops and the chests' items are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_loot_value
          in: query
          description: Upper bound on what the drops and the chests' items are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_cheapest_price
          in: query
          description: Lower bound on the lowest price in a shop.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_cheapest_price
          in: query
          description: Upper bound on the lowest price in a shop.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_affordable
          in: query
          description: Lower bound on the number of items for sale that cost no more than
            the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_affordable
          in: query
          description: Upper bound on the number of items for sale that cost no more than
            the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: room_width
          in: query
          description: A room's width, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 18}
        - name: room_height
          in: query
          description: A room's height, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 8}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/DungeonSearch'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postDungeonSearch
      tags: [content]
      summary: Seeds whose dungeons have wanted figures
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DungeonSearchRequest'}
            example: {seed: alpha, min_boss_distance: 6, limit: 2}
      responses:
        '200': {$ref: '#/components/responses/DungeonSearch'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/dungeon/stats:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getDungeonStats
      tags: [content]
      summary: Statistics over many dungeons, for balancing
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 12}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 284, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 9999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add behind secret doors.
          schema: {type: integer, minimum: 0, maximum: 282, default: 0}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 10000, default: 0}
        - name: layout
          in: query
          description: A random walk with loops, or a tree with many dead ends.
          schema:
            type: string
            enum: [walk, branching]
            default: walk
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: room_width
          in: query
          description: A room's width, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 18}
        - name: room_height
          in: query
          description: A room's height, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 8}
        - name: interiors
          in: query
          description: Give each room its tiles and entities; tmx and tmj always have them.
          schema: {type: boolean, default: false}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: from
          in: query
          description: The number of the first candidate; candidate i has the seed SEED-i.
          schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 0}
        - name: count
          in: query
          description: How many candidates to count.
          schema: {type: integer, minimum: 1, maximum: 1000000, default: 1000}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, csv]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/DungeonStats'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postDungeonStats
      tags: [content]
      summary: Statistics over many dungeons, for balancing
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DungeonStatsRequest'}
            example: {seed: alpha, rooms: 2, count: 1}
      responses:
        '200': {$ref: '#/components/responses/DungeonStats'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/dungeon/crowd:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getDungeonCrowd
      tags: [content]
      summary: Agents that find their way from goal to goal on the floor, at any tick
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 12}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 284, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 9999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add behind secret doors.
          schema: {type: integer, minimum: 0, maximum: 282, default: 0}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 10000, default: 0}
        - name: layout
          in: query
          description: A random walk with loops, or a tree with many dead ends.
          schema:
            type: string
            enum: [walk, branching]
            default: walk
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: room_width
          in: query
          description: A room's width, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 18}
        - name: room_height
          in: query
          description: A room's height, walls included; 5 to 256 with interiors (tiles).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 8}
        - name: interiors
          in: query
          description: Give each room its tiles and entities; tmx and tmj always have them.
          schema: {type: boolean, default: false}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: view_version
          in: query
          description: Which edition of the crowd's rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: variant
          in: query
          description: Any text. Each gives another crowd on the same floor. 0 to 256 bytes
            of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: tick
          in: query
          description: The first tick returned, at 60 a second (ticks).
          schema: {type: integer, minimum: 0, maximum: 2000000000, default: 600}
        - name: frames
          in: query
          description: How many ticks are returned.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: every
          in: query
          description: From one returned tick to the next (ticks).
          schema: {type: integer, minimum: 1, maximum: 2000000000, default: 1}
        - name: agents
          in: query
          description: How many agents appear in all.
          schema: {type: integer, minimum: 1, maximum: 100000, default: 30}
        - name: spawn_interval
          in: query
          description: From one agent's appearance to the next; with 0 all appear at tick
            0 (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 0}
        - name: respawn
          in: query
          description: Whether an agent that has left appears again at a spawn.
          schema: {type: boolean, default: false}
        - name: move_speed
          in: query
          description: How fast an agent walks; a tile is one metre wide (m/s).
          schema: {type: number, minimum: 0.3, maximum: 8, default: 1.4}
        - name: radius
          in: query
          description: Of an agent's body; up to 0.25, two can pass in a door of one tile
            (m).
          schema: {type: number, minimum: 0.1, maximum: 0.45, default: 0.25}
        - name: dwell
          in: query
          description: How long an agent stays at a goal, on average (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 2}
        - name: shut
          in: query
          description: 'Which doors are shut: none, the locked ones, the secret ones, or both.'
          schema:
            type: string
            enum: [none, locked, secret, both]
            default: none
        - name: kinds
          in: query
          description: The kinds of agent; without any, all are dudes.
          content:
            application/json:
              schema:
                type: array
                maxItems: 16
                items: {$ref: '#/components/schemas/DungeonCrowdKindsItem'}
        - name: spawns
          in: query
          description: Where agents appear; without any, at a map's spawn objects or anywhere.
          content:
            application/json:
              schema:
                type: array
                maxItems: 256
                items: {$ref: '#/components/schemas/DungeonCrowdSpawnsItem'}
        - name: goals
          in: query
          description: Where agents go; without any, to a map's goal objects or anywhere.
          content:
            application/json:
              schema:
                type: array
                maxItems: 256
                items: {$ref: '#/components/schemas/DungeonCrowdGoalsItem'}
        - name: save
          in: query
          description: Add the last frame's state to the reply, so that a later request can
            start there.
          schema: {type: boolean, default: false}
        - name: state
          in: query
          description: A state from an earlier reply to start from; tick still counts from
            0. 0 to 4000000 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 4000000, default: ''}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/DungeonCrowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postDungeonCrowd
      tags: [content]
      summary: Agents that find their way from goal to goal on the floor, at any tick
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DungeonCrowdRequest'}
            example:
              seed: alpha
              agents: 1
              tick: 300
              goals:
                - {name: '', mark: boss_room, x: 0, z: 0, width: 1, depth: 1, weight: 1, kind: '',
                  dwell: -1, leave: 0}
      responses:
        '200': {$ref: '#/components/responses/DungeonCrowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/level:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getLevel
      tags: [content]
      summary: Rooms of any shape or caves, joined by corridors, from the seed or your own
        graph
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: style
          in: query
          description: Built rooms, caves, or the rooms of your pack.
          schema:
            type: string
            enum: [rooms, caves, pack]
            default: rooms
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 2000, default: 12}
        - name: loops
          in: query
          description: Extra connections, each of which makes a loop; -1 gives one for every
            six rooms.
          schema: {type: integer, minimum: -1, maximum: 1911, default: -1}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 2000, default: 0}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 1999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add, each behind one secret door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 0}
        - name: nodes
          in: query
          description: The rooms of your own graph, the start first; they replace the six
            counts above.
          content:
            application/json:
              schema:
                type: array
                maxItems: 128
                items: {$ref: '#/components/schemas/LevelNodesItem'}
        - name: edges
          in: query
          description: The connections of your own graph.
          content:
            application/json:
              schema:
                type: array
                maxItems: 512
                items: {$ref: '#/components/schemas/LevelEdgesItem'}
        - name: corridor_width
          in: query
          description: The width of corridors and doors; with 0, the style chooses (tiles).
          schema: {type: integer, minimum: 0, maximum: 4, default: 0}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: engine
          in: query
          description: Adds to a tmx or tmj what this engine's importer needs.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, txt, tmx, tmj]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Level'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postLevel
      tags: [content]
      summary: Rooms of any shape or caves, joined by corridors, from the seed or your own
        graph
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LevelRequest'}
            example: {seed: alpha, rooms: 1, shops: 0, treasure_rooms: 0, locks: 1}
      responses:
        '200': {$ref: '#/components/responses/Level'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/level/crowd:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getLevelCrowd
      tags: [content]
      summary: Agents that find their way from goal to goal on the floor, at any tick
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: style
          in: query
          description: Built rooms, caves, or the rooms of your pack.
          schema:
            type: string
            enum: [rooms, caves, pack]
            default: rooms
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 2000, default: 12}
        - name: loops
          in: query
          description: Extra connections, each of which makes a loop; -1 gives one for every
            six rooms.
          schema: {type: integer, minimum: -1, maximum: 1911, default: -1}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 2000, default: 0}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 1999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add, each behind one secret door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 0}
        - name: nodes
          in: query
          description: The rooms of your own graph, the start first; they replace the six
            counts above.
          content:
            application/json:
              schema:
                type: array
                maxItems: 128
                items: {$ref: '#/components/schemas/LevelCrowdNodesItem'}
        - name: edges
          in: query
          description: The connections of your own graph.
          content:
            application/json:
              schema:
                type: array
                maxItems: 512
                items: {$ref: '#/components/schemas/LevelCrowdEdgesItem'}
        - name: corridor_width
          in: query
          description: The width of corridors and doors; with 0, the style chooses (tiles).
          schema: {type: integer, minimum: 0, maximum: 4, default: 0}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: view_version
          in: query
          description: Which edition of the crowd's rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: variant
          in: query
          description: Any text. Each gives another crowd on the same floor. 0 to 256 bytes
            of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: tick
          in: query
          description: The first tick returned, at 60 a second (ticks).
          schema: {type: integer, minimum: 0, maximum: 2000000000, default: 600}
        - name: frames
          in: query
          description: How many ticks are returned.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: every
          in: query
          description: From one returned tick to the next (ticks).
          schema: {type: integer, minimum: 1, maximum: 2000000000, default: 1}
        - name: agents
          in: query
          description: How many agents appear in all.
          schema: {type: integer, minimum: 1, maximum: 100000, default: 30}
        - name: spawn_interval
          in: query
          description: From one agent's appearance to the next; with 0 all appear at tick
            0 (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 0}
        - name: respawn
          in: query
          description: Whether an agent that has left appears again at a spawn.
          schema: {type: boolean, default: false}
        - name: move_speed
          in: query
          description: How fast an agent walks; a tile is one metre wide (m/s).
          schema: {type: number, minimum: 0.3, maximum: 8, default: 1.4}
        - name: radius
          in: query
          description: Of an agent's body; up to 0.25, two can pass in a door of one tile
            (m).
          schema: {type: number, minimum: 0.1, maximum: 0.45, default: 0.25}
        - name: dwell
          in: query
          description: How long an agent stays at a goal, on average (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 2}
        - name: shut
          in: query
          description: 'Which doors are shut: none, the locked ones, the secret ones, or both.'
          schema:
            type: string
            enum: [none, locked, secret, both]
            default: none
        - name: kinds
          in: query
          description: The kinds of agent; without any, all are dudes.
          content:
            application/json:
              schema:
                type: array
                maxItems: 16
                items: {$ref: '#/components/schemas/LevelCrowdKindsItem'}
        - name: spawns
          in: query
          description: Where agents appear; without any, at a map's spawn objects or anywhere.
          content:
            application/json:
              schema:
                type: array
                maxItems: 256
                items: {$ref: '#/components/schemas/LevelCrowdSpawnsItem'}
        - name: goals
          in: query
          description: Where agents go; without any, to a map's goal objects or anywhere.
          content:
            application/json:
              schema:
                type: array
                maxItems: 256
                items: {$ref: '#/components/schemas/LevelCrowdGoalsItem'}
        - name: save
          in: query
          description: Add the last frame's state to the reply, so that a later request can
            start there.
          schema: {type: boolean, default: false}
        - name: state
          in: query
          description: A state from an earlier reply to start from; tick still counts from
            0. 0 to 4000000 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 4000000, default: ''}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/LevelCrowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postLevelCrowd
      tags: [content]
      summary: Agents that find their way from goal to goal on the floor, at any tick
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LevelCrowdRequest'}
            example:
              seed: alpha
              agents: 1
              tick: 300
              goals:
                - {name: '', mark: boss_room, x: 0, z: 0, width: 1, depth: 1, weight: 1, kind: '',
                  dwell: -1, leave: 0}
      responses:
        '200': {$ref: '#/components/responses/LevelCrowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/level/search:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getLevelSearch
      tags: [content]
      summary: Seeds whose levels have wanted figures
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: style
          in: query
          description: Built rooms, caves, or the rooms of your pack.
          schema:
            type: string
            enum: [rooms, caves, pack]
            default: rooms
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 2000, default: 12}
        - name: loops
          in: query
          description: Extra connections, each of which makes a loop; -1 gives one for every
            six rooms.
          schema: {type: integer, minimum: -1, maximum: 1911, default: -1}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 2000, default: 0}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 1999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add, each behind one secret door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 0}
        - name: nodes
          in: query
          description: The rooms of your own graph, the start first; they replace the six
            counts above.
          content:
            application/json:
              schema:
                type: array
                maxItems: 128
                items: {$ref: '#/components/schemas/LevelSearchNodesItem'}
        - name: edges
          in: query
          description: The connections of your own graph.
          content:
            application/json:
              schema:
                type: array
                maxItems: 512
                items: {$ref: '#/components/schemas/LevelSearchEdgesItem'}
        - name: corridor_width
          in: query
          description: The width of corridors and doors; with 0, the style chooses (tiles).
          schema: {type: integer, minimum: 0, maximum: 4, default: 0}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: from
          in: query
          description: The number of the first candidate; candidate i has the seed SEED-i.
          schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 0}
        - name: tries
          in: query
          description: The most candidates to try.
          schema: {type: integer, minimum: 1, maximum: 10000000, default: 500}
        - name: limit
          in: query
          description: The search stops at this many matches.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 10}
        - name: min_boss_distance
          in: query
          description: Lower bound on the distance from the start to the boss (doors).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_boss_distance
          in: query
          description: Upper bound on the distance from the start to the boss (doors).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_dead_ends
          in: query
          description: Lower bound on the number of rooms with one door.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_dead_ends
          in: query
          description: Upper bound on the number of rooms with one door.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_loops
          in: query
          description: Lower bound on the number of loops, which is doors - rooms + 1.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_loops
          in: query
          description: Upper bound on the number of loops, which is doors - rooms + 1.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_width
          in: query
          description: Lower bound on the floor's width (tiles).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_width
          in: query
          description: Upper bound on the floor's width (tiles).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_height
          in: query
          description: Lower bound on the floor's height (tiles).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_height
          in: query
          description: Upper bound on the floor's height (tiles).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_walk
          in: query
          description: Lower bound on the walk to the boss, keys fetched (doors).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_walk
          in: query
          description: Upper bound on the walk to the boss, keys fetched (doors).
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_monsters
          in: query
          description: Lower bound on the number of monsters.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_monsters
          in: query
          description: Upper bound on the number of monsters.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_monster_cost
          in: query
          description: Lower bound on the monsters' summed cost.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_monster_cost
          in: query
          description: Upper bound on the monsters' summed cost.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_drop_value
          in: query
          description: Lower bound on what the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_drop_value
          in: query
          description: Upper bound on what the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_loot_value
          in: query
          description: Lower bound on what the drops and the chests' items are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_loot_value
          in: query
          description: Upper bound on what the drops and the chests' items are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_cheapest_price
          in: query
          description: Lower bound on the lowest price in a shop.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_cheapest_price
          in: query
          description: Upper bound on the lowest price in a shop.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: min_affordable
          in: query
          description: Lower bound on the number of items for sale that cost no more than
            the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
        - name: max_affordable
          in: query
          description: Upper bound on the number of items for sale that cost no more than
            the drops are worth.
          schema: {type: integer, minimum: 0, maximum: 2147483647, default: 2147483647}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/LevelSearch'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postLevelSearch
      tags: [content]
      summary: Seeds whose levels have wanted figures
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LevelSearchRequest'}
            example: {seed: alpha, min_boss_distance: 6, limit: 2}
      responses:
        '200': {$ref: '#/components/responses/LevelSearch'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/level/stats:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getLevelStats
      tags: [content]
      summary: Statistics over many levels, for balancing
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: style
          in: query
          description: Built rooms, caves, or the rooms of your pack.
          schema:
            type: string
            enum: [rooms, caves, pack]
            default: rooms
        - name: floor
          in: query
          description: Each floor of a seed has its own layout; later ones have higher levels
            and prices.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: rooms
          in: query
          description: Rooms before the boss, treasure and secret rooms are added.
          schema: {type: integer, minimum: 1, maximum: 2000, default: 12}
        - name: loops
          in: query
          description: Extra connections, each of which makes a loop; -1 gives one for every
            six rooms.
          schema: {type: integer, minimum: -1, maximum: 1911, default: -1}
        - name: locks
          in: query
          description: Keys to find on the way to the boss, at most one for each of the rooms.
          schema: {type: integer, minimum: 0, maximum: 2000, default: 0}
        - name: treasure_rooms
          in: query
          description: Treasure rooms to add, each with one door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 1}
        - name: shops
          in: query
          description: How many of the rooms become shops.
          schema: {type: integer, minimum: 0, maximum: 1999, default: 1}
        - name: secret_rooms
          in: query
          description: Rooms to add, each behind one secret door.
          schema: {type: integer, minimum: 0, maximum: 178, default: 0}
        - name: nodes
          in: query
          description: The rooms of your own graph, the start first; they replace the six
            counts above.
          content:
            application/json:
              schema:
                type: array
                maxItems: 128
                items: {$ref: '#/components/schemas/LevelStatsNodesItem'}
        - name: edges
          in: query
          description: The connections of your own graph.
          content:
            application/json:
              schema:
                type: array
                maxItems: 512
                items: {$ref: '#/components/schemas/LevelStatsEdgesItem'}
        - name: corridor_width
          in: query
          description: The width of corridors and doors; with 0, the style chooses (tiles).
          schema: {type: integer, minimum: 0, maximum: 4, default: 0}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: from
          in: query
          description: The number of the first candidate; candidate i has the seed SEED-i.
          schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 0}
        - name: count
          in: query
          description: How many candidates to count.
          schema: {type: integer, minimum: 1, maximum: 1000000, default: 500}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, csv]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/LevelStats'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postLevelStats
      tags: [content]
      summary: Statistics over many levels, for balancing
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LevelStatsRequest'}
            example: {seed: alpha, rooms: 2, count: 1}
      responses:
        '200': {$ref: '#/components/responses/LevelStats'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/map:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getMap
      tags: [content]
      summary: Your own map, from a pack or typed as text
      parameters:
        - name: seed
          in: query
          description: Any text, or none. It changes only a crowd, and the choice among a
            pack's tiles that would do alike. 0 to 256 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: name
          in: query
          description: Which of the pack's maps. 0 to 256 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: text
          in: query
          description: 'The map itself, a line for each row: # wall, . floor, + door, O obstacle,
            and a space for nothing. 0 to 1000000 bytes of UTF-8.'
          schema: {type: string, minLength: 0, maxLength: 1000000, default: ''}
        - name: engine
          in: query
          description: Adds to a tmx or tmj what this engine's importer needs.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, txt, tmx, tmj]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Map'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postMap
      tags: [content]
      summary: Your own map, from a pack or typed as text
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MapRequest'}
            example: {text: '####

                #..+

                ####'}
      responses:
        '200': {$ref: '#/components/responses/Map'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/map/crowd:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getMapCrowd
      tags: [content]
      summary: Agents that find their way from goal to goal on the floor, at any tick
      parameters:
        - name: seed
          in: query
          description: Any text, or none. It changes only a crowd, and the choice among a
            pack's tiles that would do alike. 0 to 256 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: name
          in: query
          description: Which of the pack's maps. 0 to 256 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: text
          in: query
          description: 'The map itself, a line for each row: # wall, . floor, + door, O obstacle,
            and a space for nothing. 0 to 1000000 bytes of UTF-8.'
          schema: {type: string, minLength: 0, maxLength: 1000000, default: ''}
        - name: view_version
          in: query
          description: Which edition of the crowd's rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: variant
          in: query
          description: Any text. Each gives another crowd on the same floor. 0 to 256 bytes
            of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: tick
          in: query
          description: The first tick returned, at 60 a second (ticks).
          schema: {type: integer, minimum: 0, maximum: 2000000000, default: 600}
        - name: frames
          in: query
          description: How many ticks are returned.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: every
          in: query
          description: From one returned tick to the next (ticks).
          schema: {type: integer, minimum: 1, maximum: 2000000000, default: 1}
        - name: agents
          in: query
          description: How many agents appear in all.
          schema: {type: integer, minimum: 1, maximum: 100000, default: 30}
        - name: spawn_interval
          in: query
          description: From one agent's appearance to the next; with 0 all appear at tick
            0 (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 0}
        - name: respawn
          in: query
          description: Whether an agent that has left appears again at a spawn.
          schema: {type: boolean, default: false}
        - name: move_speed
          in: query
          description: How fast an agent walks; a tile is one metre wide (m/s).
          schema: {type: number, minimum: 0.3, maximum: 8, default: 1.4}
        - name: radius
          in: query
          description: Of an agent's body; up to 0.25, two can pass in a door of one tile
            (m).
          schema: {type: number, minimum: 0.1, maximum: 0.45, default: 0.25}
        - name: dwell
          in: query
          description: How long an agent stays at a goal, on average (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 2}
        - name: shut
          in: query
          description: 'Which doors are shut: none, the locked ones, the secret ones, or both.'
          schema:
            type: string
            enum: [none, locked, secret, both]
            default: none
        - name: kinds
          in: query
          description: The kinds of agent; without any, all are dudes.
          content:
            application/json:
              schema:
                type: array
                maxItems: 16
                items: {$ref: '#/components/schemas/MapCrowdKindsItem'}
        - name: spawns
          in: query
          description: Where agents appear; without any, at a map's spawn objects or anywhere.
          content:
            application/json:
              schema:
                type: array
                maxItems: 256
                items: {$ref: '#/components/schemas/MapCrowdSpawnsItem'}
        - name: goals
          in: query
          description: Where agents go; without any, to a map's goal objects or anywhere.
          content:
            application/json:
              schema:
                type: array
                maxItems: 256
                items: {$ref: '#/components/schemas/MapCrowdGoalsItem'}
        - name: save
          in: query
          description: Add the last frame's state to the reply, so that a later request can
            start there.
          schema: {type: boolean, default: false}
        - name: state
          in: query
          description: A state from an earlier reply to start from; tick still counts from
            0. 0 to 4000000 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 4000000, default: ''}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/MapCrowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postMapCrowd
      tags: [content]
      summary: Agents that find their way from goal to goal on the floor, at any tick
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MapCrowdRequest'}
            example: {seed: alpha, agents: 1, tick: 300, text: '......'}
      responses:
        '200': {$ref: '#/components/responses/MapCrowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/chests:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getChests
      tags: [content]
      summary: Chests on distinct cells of an area, with shapes, spacing and loot
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 2, default: 1}
        - name: count
          in: query
          description: How many to place; 0 only tells the capacity (chests).
          schema: {type: integer, minimum: 0, maximum: 1000000, default: 10}
        - name: partial
          in: query
          description: If fewer than count fit, give those in place of a refusal.
          schema: {type: boolean, default: false}
        - name: min_x
          in: query
          description: The area's left edge (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: min_z
          in: query
          description: The area's near edge (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: max_x
          in: query
          description: The area's right edge (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: 20}
        - name: max_z
          in: query
          description: The area's far edge (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: 20}
        - name: min_y
          in: query
          description: The height of a plane, or the bottom of a volume (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: max_y
          in: query
          description: The top of a volume; equal to min_y, the area is a plane (units). It
            defaults to min_y.
          schema: {type: number, minimum: -1000000000, maximum: 1000000000}
        - name: cell_x
          in: query
          description: A cell's width (units).
          schema: {type: number, minimum: 0.000001, maximum: 1000000000, default: 1}
        - name: cell_y
          in: query
          description: A cell's height, in a volume (units).
          schema: {type: number, minimum: 0.000001, maximum: 1000000000, default: 1}
        - name: cell_z
          in: query
          description: A cell's depth (units).
          schema: {type: number, minimum: 0.000001, maximum: 1000000000, default: 1}
        - name: shape
          in: query
          description: 'The part of the area to use: all, the inscribed ellipse, or what is
            inside polygon.'
          schema:
            type: string
            enum: [box, ellipse, polygon]
            default: box
        - name: polygon
          in: query
          description: For shape=polygon, three or more corners in order.
          content:
            application/json:
              schema:
                type: array
                maxItems: 10000
                items: {$ref: '#/components/schemas/ChestsPolygonItem'}
        - name: exclude_circles
          in: query
          description: Circles that get no chest, at any height.
          content:
            application/json:
              schema:
                type: array
                maxItems: 10000
                items: {$ref: '#/components/schemas/ChestsExcludeCirclesItem'}
        - name: exclude_boxes
          in: query
          description: Rectangles that get no chest, at any height.
          content:
            application/json:
              schema:
                type: array
                maxItems: 10000
                items: {$ref: '#/components/schemas/ChestsExcludeBoxesItem'}
        - name: min_distance
          in: query
          description: No two chests are closer than this (units).
          schema: {type: number, minimum: 0, maximum: 1000000, default: 0}
        - name: loot
          in: query
          description: Each chest gets one of these names, by weight.
          content:
            application/json:
              schema:
                type: array
                maxItems: 1000
                items: {$ref: '#/components/schemas/ChestsLootItem'}
        - name: ground
          in: query
          description: Stand a plane's chests on the terrain of this seed and the noise parameters.
          schema: {type: boolean, default: false}
        - name: noise
          in: query
          description: The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed.
          schema:
            type: string
            enum: [turbulence, unity, fbm, ridged]
            default: turbulence
        - name: octaves
          in: query
          description: Layers of noise, each finer and fainter than the last.
          schema: {type: integer, minimum: 1, maximum: 16, default: 4}
        - name: frequency
          in: query
          description: Of the first octave; lower gives broader hills (cells/unit).
          schema: {type: number, minimum: 0.000001, maximum: 100, default: 0.03}
        - name: height
          in: query
          description: Multiplies every height of the terrain (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 10}
        - name: gain
          in: query
          description: Each octave's weight over the one before; higher is rougher.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: lacunarity
          in: query
          description: Each octave's frequency over the one before.
          schema: {type: number, minimum: 1, maximum: 8, default: 2}
        - name: min_height
          in: query
          description: In version 2, the lowest ground for a chest (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: -1000000000}
        - name: max_height
          in: query
          description: In version 2, the highest ground for a chest (units).
          schema: {type: number, minimum: -1000000000, maximum: 1000000000, default: 1000000000}
        - name: min_slope
          in: query
          description: In version 2, the gentlest ground for a chest (degrees).
          schema: {type: number, minimum: 0, maximum: 90, default: 0}
        - name: max_slope
          in: query
          description: In version 2, the steepest ground for a chest (degrees).
          schema: {type: number, minimum: 0, maximum: 90, default: 90}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Chests'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postChests
      tags: [content]
      summary: Chests on distinct cells of an area, with shapes, spacing and loot
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChestsRequest'}
            example: {seed: alpha, count: 2}
      responses:
        '200': {$ref: '#/components/responses/Chests'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/terrain:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getTerrain
      tags: [content]
      summary: One chunk of an endless, seamless height map
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: cx
          in: query
          description: The chunk starts at world x = cx * size (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: cz
          in: query
          description: The chunk starts at world z = cz * size (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: size
          in: query
          description: The side of a chunk, which does not change the world; over 4096 needs
            engine=unreal (units).
          schema: {type: integer, minimum: 1, maximum: 8128, default: 100}
        - name: step
          in: query
          description: From one sample to the next, for less detail far away; a divisor of
            size (units).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 1}
        - name: noise
          in: query
          description: The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed.
          schema:
            type: string
            enum: [turbulence, unity, fbm, ridged]
            default: turbulence
        - name: octaves
          in: query
          description: Layers of noise, each finer and fainter than the last.
          schema: {type: integer, minimum: 1, maximum: 16, default: 4}
        - name: frequency
          in: query
          description: Of the first octave; lower gives broader hills (cells/unit).
          schema: {type: number, minimum: 0.000001, maximum: 100, default: 0.03}
        - name: height
          in: query
          description: Multiplies every height of the terrain (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 10}
        - name: gain
          in: query
          description: Each octave's weight over the one before; higher is rougher.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: lacunarity
          in: query
          description: Each octave's frequency over the one before.
          schema: {type: number, minimum: 1, maximum: 8, default: 2}
        - name: decimals
          in: query
          description: Decimal places of each height in JSON.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: mesh
          in: query
          description: Add vertices, UVs and triangles to JSON.
          schema: {type: boolean, default: false}
        - name: normals
          in: query
          description: Add a normal for each sample to JSON and glb.
          schema: {type: boolean, default: false}
        - name: biomes
          in: query
          description: Add a biome for each sample to JSON, and colour png and glb by it.
          schema: {type: boolean, default: false}
        - name: skirt
          in: query
          description: How far a wall hangs from a mesh's edges, to hide gaps between levels
            of detail (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 0}
        - name: engine
          in: query
          description: Suit meshes and 16-bit heights to this engine's importer.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, f32, raw16, png16, glb]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Terrain'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postTerrain
      tags: [content]
      summary: One chunk of an endless, seamless height map
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TerrainRequest'}
            example: {seed: alpha, size: 2}
      responses:
        '200': {$ref: '#/components/responses/Terrain'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/terrain/window:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getTerrainWindow
      tags: [content]
      summary: The terrain chunks round a player, and which to load and unload
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: x
          in: query
          description: The player's world x (units).
          schema: {type: number, minimum: -4096000000000, maximum: 4096000000000, default: 0}
        - name: z
          in: query
          description: The player's world z (units).
          schema: {type: number, minimum: -4096000000000, maximum: 4096000000000, default: 0}
        - name: radius
          in: query
          description: How far the window reaches on each side of the player's chunk (chunks).
          schema: {type: integer, minimum: 0, maximum: 64, default: 1}
        - name: lods
          in: query
          description: Rings of detail round the player's chunk, in place of radius and step.
          content:
            application/json:
              schema:
                type: array
                maxItems: 16
                items: {$ref: '#/components/schemas/TerrainWindowLodsItem'}
        - name: view
          in: query
          description: Keep only chunks whose nearest edge is this close on both axes; 0 keeps
            all (units).
          schema: {type: number, minimum: 0, maximum: 1000000, default: 0}
        - name: have
          in: query
          description: The chunks that the client has loaded.
          content:
            application/json:
              schema:
                type: array
                maxItems: 20000
                items: {$ref: '#/components/schemas/TerrainWindowHaveItem'}
        - name: chunk_format
          in: query
          description: The format that each chunk's url asks for.
          schema:
            type: string
            enum: [json, png, f32, raw16, png16, glb]
            default: json
        - name: size
          in: query
          description: The side of a chunk, which does not change the world; over 4096 needs
            engine=unreal (units).
          schema: {type: integer, minimum: 1, maximum: 8128, default: 100}
        - name: step
          in: query
          description: From one sample to the next, for less detail far away; a divisor of
            size (units).
          schema: {type: integer, minimum: 1, maximum: 4096, default: 1}
        - name: noise
          in: query
          description: The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed.
          schema:
            type: string
            enum: [turbulence, unity, fbm, ridged]
            default: turbulence
        - name: octaves
          in: query
          description: Layers of noise, each finer and fainter than the last.
          schema: {type: integer, minimum: 1, maximum: 16, default: 4}
        - name: frequency
          in: query
          description: Of the first octave; lower gives broader hills (cells/unit).
          schema: {type: number, minimum: 0.000001, maximum: 100, default: 0.03}
        - name: height
          in: query
          description: Multiplies every height of the terrain (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 10}
        - name: gain
          in: query
          description: Each octave's weight over the one before; higher is rougher.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: lacunarity
          in: query
          description: Each octave's frequency over the one before.
          schema: {type: number, minimum: 1, maximum: 8, default: 2}
        - name: decimals
          in: query
          description: Decimal places of each height in JSON.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: mesh
          in: query
          description: Add vertices, UVs and triangles to JSON.
          schema: {type: boolean, default: false}
        - name: normals
          in: query
          description: Add a normal for each sample to JSON and glb.
          schema: {type: boolean, default: false}
        - name: biomes
          in: query
          description: Add a biome for each sample to JSON, and colour png and glb by it.
          schema: {type: boolean, default: false}
        - name: skirt
          in: query
          description: How far a wall hangs from a mesh's edges, to hide gaps between levels
            of detail (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 0}
        - name: engine
          in: query
          description: Suit meshes and 16-bit heights to this engine's importer.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/TerrainWindow'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postTerrainWindow
      tags: [content]
      summary: The terrain chunks round a player, and which to load and unload
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TerrainWindowRequest'}
            example: {seed: alpha, x: -12.5, z: 40, view: 30}
      responses:
        '200': {$ref: '#/components/responses/TerrainWindow'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/terrain/points:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getTerrainPoints
      tags: [content]
      summary: The height, normal, biome and water of the terrain at any places
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: noise
          in: query
          description: The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed.
          schema:
            type: string
            enum: [turbulence, unity, fbm, ridged]
            default: turbulence
        - name: octaves
          in: query
          description: Layers of noise, each finer and fainter than the last.
          schema: {type: integer, minimum: 1, maximum: 16, default: 4}
        - name: frequency
          in: query
          description: Of the first octave; lower gives broader hills (cells/unit).
          schema: {type: number, minimum: 0.000001, maximum: 100, default: 0.03}
        - name: height
          in: query
          description: Multiplies every height of the terrain (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 10}
        - name: gain
          in: query
          description: Each octave's weight over the one before; higher is rougher.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: lacunarity
          in: query
          description: Each octave's frequency over the one before.
          schema: {type: number, minimum: 1, maximum: 8, default: 2}
        - name: points
          in: query
          description: The places to look at.
          content:
            application/json:
              schema:
                type: array
                maxItems: 100000
                items: {$ref: '#/components/schemas/TerrainPointsPointsItem'}
        - name: decimals
          in: query
          description: Decimal places of each height.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/TerrainPoints'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postTerrainPoints
      tags: [content]
      summary: The height, normal, biome and water of the terrain at any places
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TerrainPointsRequest'}
            example:
              seed: alpha
              points:
                - {x: 12.5, z: -40}
      responses:
        '200': {$ref: '#/components/responses/TerrainPoints'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/terrain/scatter:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getTerrainScatter
      tags: [content]
      summary: Trees, rocks and other props on one chunk of the terrain, with no seams
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: noise
          in: query
          description: The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed.
          schema:
            type: string
            enum: [turbulence, unity, fbm, ridged]
            default: turbulence
        - name: octaves
          in: query
          description: Layers of noise, each finer and fainter than the last.
          schema: {type: integer, minimum: 1, maximum: 16, default: 4}
        - name: frequency
          in: query
          description: Of the first octave; lower gives broader hills (cells/unit).
          schema: {type: number, minimum: 0.000001, maximum: 100, default: 0.03}
        - name: height
          in: query
          description: Multiplies every height of the terrain (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 10}
        - name: gain
          in: query
          description: Each octave's weight over the one before; higher is rougher.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: lacunarity
          in: query
          description: Each octave's frequency over the one before.
          schema: {type: number, minimum: 1, maximum: 8, default: 2}
        - name: pack
          in: query
          description: The pack whose items fill a layer's pool, as NAME or NAME@ID. 0 to
            129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: view_version
          in: query
          description: Which edition of scatter's own rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: variant
          in: query
          description: Any text. It gives other props on the same land. 0 to 256 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: cx
          in: query
          description: Props stand from world x = cx * size, up to the next chunk (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: cz
          in: query
          description: Props stand from world z = cz * size, up to the next chunk (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: size
          in: query
          description: The side of a chunk, which moves no prop (units).
          schema: {type: integer, minimum: 1, maximum: 8192, default: 100}
        - name: layers
          in: query
          description: The kinds of prop. An earlier layer has the right of way, so put large
            things first.
          content:
            application/json:
              schema:
                type: array
                maxItems: 32
                items: {$ref: '#/components/schemas/TerrainScatterLayersItem'}
        - name: decimals
          in: query
          description: Decimal places of each prop's height in JSON.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: engine
          in: query
          description: Suit the glb to this engine's importer.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, glb]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/TerrainScatter'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postTerrainScatter
      tags: [content]
      summary: Trees, rocks and other props on one chunk of the terrain, with no seams
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TerrainScatterRequest'}
            example:
              seed: alpha
              cx: 1
              size: 16
              layers:
                - {name: trees, spacing: 8, radius: 0.5, density: 1, clumping: 0, clump_size: 50,
                  biomes: '', min_height: -10000000, max_height: 10000000, min_slope: 0, max_slope: 90,
                  min_water_distance: 0, max_water_distance: 64, water: avoid, rivers: avoid,
                  roads: avoid, towns: avoid, min_scale: 1, max_scale: 1, names: '', pool: none}
      responses:
        '200': {$ref: '#/components/responses/TerrainScatter'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/world:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getWorld
      tags: [content]
      summary: One chunk of an endless world of landmasses, with rivers, biomes, towns and
        roads
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: cx
          in: query
          description: The chunk starts at world x = cx * size (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: cz
          in: query
          description: The chunk starts at world z = cz * size (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: size
          in: query
          description: 'The side of a chunk: at most 4,096 steps (units).'
          schema: {type: integer, minimum: 1, maximum: 3200000, default: 128}
        - name: step
          in: query
          description: From one sample to the next, for less detail far away; a divisor of
            size (units).
          schema: {type: integer, minimum: 1, maximum: 3200000, default: 1}
        - name: scale
          in: query
          description: About how wide the largest landmasses are, such as the one at the origin
            (units).
          schema: {type: integer, minimum: 2000, maximum: 200000, default: 48000}
        - name: mountains
          in: query
          description: About what share of the land is mountain ranges.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.4}
        - name: sea
          in: query
          description: From broad lands at 0 to small, scattered ones at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: rain
          in: query
          description: From desert at 0 to forest with many rivers at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: warmth
          in: query
          description: From polar at 0 to tropical at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: decimals
          in: query
          description: Decimal places of each height in JSON.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: mesh
          in: query
          description: Add vertices, UVs and triangles to JSON.
          schema: {type: boolean, default: false}
        - name: normals
          in: query
          description: Add a normal for each sample to JSON and glb.
          schema: {type: boolean, default: false}
        - name: biomes
          in: query
          description: Add a biome for each sample to JSON, and colour png and glb by it.
          schema: {type: boolean, default: false}
        - name: moisture
          in: query
          description: Add each sample's moisture to JSON, from 0 to 1.
          schema: {type: boolean, default: false}
        - name: temperature
          in: query
          description: Add each sample's temperature to JSON, in degrees Celsius.
          schema: {type: boolean, default: false}
        - name: skirt
          in: query
          description: How far a wall hangs from a mesh's edges, to hide gaps between levels
            of detail (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 0}
        - name: engine
          in: query
          description: Suit meshes and 16-bit heights to this engine's importer.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: splat_biomes
          in: query
          description: Moves biomes to other channels of a splat map.
          content:
            application/json:
              schema:
                type: array
                maxItems: 82
                items: {$ref: '#/components/schemas/WorldSplatBiomesItem'}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, f32, raw16, png16, glb, splat]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/World'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postWorld
      tags: [content]
      summary: One chunk of an endless world of landmasses, with rivers, biomes, towns and
        roads
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorldRequest'}
            example: {seed: alpha, size: 2, scale: 2000}
      responses:
        '200': {$ref: '#/components/responses/World'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/world/features:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getWorldFeatures
      tags: [content]
      summary: The rivers, roads, lakes and towns of an area of the world, or its map
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: min_x
          in: query
          description: The area's west edge. With all four edges 0, it is the landmass at
            the origin (units).
          schema: {type: number, minimum: -4096000004096, maximum: 4096000004096, default: 0}
        - name: min_z
          in: query
          description: The area's south edge (units).
          schema: {type: number, minimum: -4096000004096, maximum: 4096000004096, default: 0}
        - name: max_x
          in: query
          description: The area's east edge, at most 3,200,000 from the west one (units).
          schema: {type: number, minimum: -4096000004096, maximum: 4096000004096, default: 0}
        - name: max_z
          in: query
          description: The area's north edge, at most 3,200,000 from the south one (units).
          schema: {type: number, minimum: -4096000004096, maximum: 4096000004096, default: 0}
        - name: scale
          in: query
          description: About how wide the largest landmasses are, such as the one at the origin
            (units).
          schema: {type: integer, minimum: 2000, maximum: 200000, default: 48000}
        - name: mountains
          in: query
          description: About what share of the land is mountain ranges.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.4}
        - name: sea
          in: query
          description: From broad lands at 0 to small, scattered ones at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: rain
          in: query
          description: From desert at 0 to forest with many rivers at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: warmth
          in: query
          description: From polar at 0 to tropical at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: pixels
          in: query
          description: The most along a side of the png (pixels).
          schema: {type: integer, minimum: 16, maximum: 4096, default: 1024}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/WorldFeatures'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postWorldFeatures
      tags: [content]
      summary: The rivers, roads, lakes and towns of an area of the world, or its map
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorldFeaturesRequest'}
            example: {seed: alpha, scale: 2000, min_x: -1, max_x: 1}
      responses:
        '200': {$ref: '#/components/responses/WorldFeatures'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/world/window:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getWorldWindow
      tags: [content]
      summary: The world chunks round a player, and which to load and unload
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: x
          in: query
          description: The player's world x (units).
          schema: {type: number, minimum: -4096000000000, maximum: 4096000000000, default: 0}
        - name: z
          in: query
          description: The player's world z (units).
          schema: {type: number, minimum: -4096000000000, maximum: 4096000000000, default: 0}
        - name: radius
          in: query
          description: How far the window reaches on each side of the player's chunk (chunks).
          schema: {type: integer, minimum: 0, maximum: 64, default: 1}
        - name: lods
          in: query
          description: Rings of detail round the player's chunk, in place of radius and step.
          content:
            application/json:
              schema:
                type: array
                maxItems: 16
                items: {$ref: '#/components/schemas/WorldWindowLodsItem'}
        - name: view
          in: query
          description: Keep only chunks whose nearest edge is this close on both axes; 0 keeps
            all (units).
          schema: {type: number, minimum: 0, maximum: 1000000, default: 0}
        - name: have
          in: query
          description: The chunks that the client has loaded.
          content:
            application/json:
              schema:
                type: array
                maxItems: 20000
                items: {$ref: '#/components/schemas/WorldWindowHaveItem'}
        - name: chunk_format
          in: query
          description: The format that each chunk's url asks for.
          schema:
            type: string
            enum: [json, png, f32, raw16, png16, glb, splat]
            default: json
        - name: size
          in: query
          description: 'The side of a chunk: at most 4,096 steps (units).'
          schema: {type: integer, minimum: 1, maximum: 3200000, default: 128}
        - name: step
          in: query
          description: From one sample to the next, for less detail far away; a divisor of
            size (units).
          schema: {type: integer, minimum: 1, maximum: 3200000, default: 1}
        - name: scale
          in: query
          description: About how wide the largest landmasses are, such as the one at the origin
            (units).
          schema: {type: integer, minimum: 2000, maximum: 200000, default: 48000}
        - name: mountains
          in: query
          description: About what share of the land is mountain ranges.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.4}
        - name: sea
          in: query
          description: From broad lands at 0 to small, scattered ones at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: rain
          in: query
          description: From desert at 0 to forest with many rivers at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: warmth
          in: query
          description: From polar at 0 to tropical at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: decimals
          in: query
          description: Decimal places of each height in JSON.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: mesh
          in: query
          description: Add vertices, UVs and triangles to JSON.
          schema: {type: boolean, default: false}
        - name: normals
          in: query
          description: Add a normal for each sample to JSON and glb.
          schema: {type: boolean, default: false}
        - name: biomes
          in: query
          description: Add a biome for each sample to JSON, and colour png and glb by it.
          schema: {type: boolean, default: false}
        - name: moisture
          in: query
          description: Add each sample's moisture to JSON, from 0 to 1.
          schema: {type: boolean, default: false}
        - name: temperature
          in: query
          description: Add each sample's temperature to JSON, in degrees Celsius.
          schema: {type: boolean, default: false}
        - name: skirt
          in: query
          description: How far a wall hangs from a mesh's edges, to hide gaps between levels
            of detail (units).
          schema: {type: number, minimum: 0, maximum: 100000, default: 0}
        - name: engine
          in: query
          description: Suit meshes and 16-bit heights to this engine's importer.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: splat_biomes
          in: query
          description: Moves biomes to other channels of a splat map.
          content:
            application/json:
              schema:
                type: array
                maxItems: 82
                items: {$ref: '#/components/schemas/WorldWindowSplatBiomesItem'}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/WorldWindow'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postWorldWindow
      tags: [content]
      summary: The world chunks round a player, and which to load and unload
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorldWindowRequest'}
            example: {seed: alpha, x: -12.5, z: 40, view: 30}
      responses:
        '200': {$ref: '#/components/responses/WorldWindow'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/world/points:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getWorldPoints
      tags: [content]
      summary: The height, normal, biome and water of the world at any places
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: scale
          in: query
          description: About how wide the largest landmasses are, such as the one at the origin
            (units).
          schema: {type: integer, minimum: 2000, maximum: 200000, default: 48000}
        - name: mountains
          in: query
          description: About what share of the land is mountain ranges.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.4}
        - name: sea
          in: query
          description: From broad lands at 0 to small, scattered ones at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: rain
          in: query
          description: From desert at 0 to forest with many rivers at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: warmth
          in: query
          description: From polar at 0 to tropical at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: points
          in: query
          description: The places to look at.
          content:
            application/json:
              schema:
                type: array
                maxItems: 100000
                items: {$ref: '#/components/schemas/WorldPointsPointsItem'}
        - name: decimals
          in: query
          description: Decimal places of each height.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/WorldPoints'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postWorldPoints
      tags: [content]
      summary: The height, normal, biome and water of the world at any places
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorldPointsRequest'}
            example:
              seed: alpha
              points:
                - {x: 12.5, z: -40}
      responses:
        '200': {$ref: '#/components/responses/WorldPoints'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/world/scatter:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getWorldScatter
      tags: [content]
      summary: Trees, rocks and other props on one chunk of the world, with no seams
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: scale
          in: query
          description: About how wide the largest landmasses are, such as the one at the origin
            (units).
          schema: {type: integer, minimum: 2000, maximum: 200000, default: 48000}
        - name: mountains
          in: query
          description: About what share of the land is mountain ranges.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.4}
        - name: sea
          in: query
          description: From broad lands at 0 to small, scattered ones at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: rain
          in: query
          description: From desert at 0 to forest with many rivers at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: warmth
          in: query
          description: From polar at 0 to tropical at 1.
          schema: {type: number, minimum: 0, maximum: 1, default: 0.5}
        - name: pack
          in: query
          description: A pack of your own content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129, default: ''}
        - name: view_version
          in: query
          description: Which edition of scatter's own rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: variant
          in: query
          description: Any text. It gives other props on the same land. 0 to 256 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256, default: ''}
        - name: cx
          in: query
          description: Props stand from world x = cx * size, up to the next chunk (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: cz
          in: query
          description: Props stand from world z = cz * size, up to the next chunk (chunks).
          schema: {type: integer, minimum: -1000000000, maximum: 1000000000, default: 0}
        - name: size
          in: query
          description: The side of a chunk, which moves no prop (units).
          schema: {type: integer, minimum: 1, maximum: 8192, default: 128}
        - name: layers
          in: query
          description: The kinds of prop. An earlier layer has the right of way, so put large
            things first.
          content:
            application/json:
              schema:
                type: array
                maxItems: 32
                items: {$ref: '#/components/schemas/WorldScatterLayersItem'}
        - name: decimals
          in: query
          description: Decimal places of each prop's height in JSON.
          schema: {type: integer, minimum: 0, maximum: 9, default: 3}
        - name: engine
          in: query
          description: Suit the glb to this engine's importer.
          schema:
            type: string
            enum: [none, unity, godot, unreal]
            default: none
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png, glb]
            default: json
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/WorldScatter'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postWorldScatter
      tags: [content]
      summary: Trees, rocks and other props on one chunk of the world, with no seams
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorldScatterRequest'}
            example:
              seed: alpha
              cx: 1
              size: 16
              layers:
                - {name: trees, spacing: 8, radius: 0.5, density: 1, clumping: 0, clump_size: 50,
                  biomes: '', min_height: -10000000, max_height: 10000000, min_slope: 0, max_slope: 90,
                  min_water_distance: 0, max_water_distance: 64, water: avoid, rivers: avoid,
                  roads: avoid, towns: avoid, min_scale: 1, max_scale: 1, names: '', pool: none}
      responses:
        '200': {$ref: '#/components/responses/WorldScatter'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/crowd:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getCrowd
      tags: [content]
      summary: Agents that wander to random targets, at any tick
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: tick
          in: query
          description: The first tick returned, at 60 a second (ticks).
          schema: {type: integer, minimum: 0, maximum: 2000000000, default: 600}
        - name: frames
          in: query
          description: How many ticks are returned.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: every
          in: query
          description: From one returned tick to the next (ticks).
          schema: {type: integer, minimum: 1, maximum: 2000000000, default: 1}
        - name: agents
          in: query
          description: How many agents appear in all.
          schema: {type: integer, minimum: 1, maximum: 100000, default: 30}
        - name: spawn_interval
          in: query
          description: From one agent's appearance to the next; 0 spreads them all over the
            field at once (s).
          schema: {type: number, minimum: 0, maximum: 3600, default: 1}
        - name: range
          in: query
          description: Targets lie within this of the origin, on both axes (m).
          schema: {type: number, minimum: 0, maximum: 1000, default: 25}
        - name: move_speed
          in: query
          description: How fast an agent walks at full speed (m/s).
          schema: {type: number, minimum: 0.1, maximum: 50, default: 3}
        - name: turn_rate
          in: query
          description: How fast an agent turns at full speed (degrees/s).
          schema: {type: number, minimum: 10, maximum: 720, default: 180}
        - name: stop_distance
          in: query
          description: An agent stops once it is this near its target (m).
          schema: {type: number, minimum: 0, maximum: 1000, default: 5}
        - name: fire
          in: query
          description: When the fire button is held; an agent that appears then is a teddy.
          content:
            application/json:
              schema:
                type: array
                maxItems: 10000
                items: {$ref: '#/components/schemas/CrowdFireItem'}
        - name: teddy_share
          in: query
          description: The chance of a teddy when fire is not held.
          schema: {type: number, minimum: 0, maximum: 1, default: 0}
        - name: avoid
          in: query
          description: Whether agents keep clear of each other.
          schema: {type: boolean, default: false}
        - name: radius
          in: query
          description: Of an agent's body, for avoidance, obstacles and pictures (m).
          schema: {type: number, minimum: 0.05, maximum: 10, default: 0.3}
        - name: obstacles
          in: query
          description: Circles that agents walk round, with or without avoid.
          content:
            application/json:
              schema:
                type: array
                maxItems: 1000
                items: {$ref: '#/components/schemas/CrowdObstaclesItem'}
        - name: save
          in: query
          description: Add the last frame's state to the reply, so that a later request can
            start there.
          schema: {type: boolean, default: false}
        - name: state
          in: query
          description: A state from an earlier reply to start from; tick still counts from
            0. 0 to 4000000 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 4000000, default: ''}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Crowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postCrowd
      tags: [content]
      summary: Agents that wander to random targets, at any tick
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CrowdRequest'}
            example: {seed: alpha, agents: 1, tick: 300}
      responses:
        '200': {$ref: '#/components/responses/Crowd'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/snakes:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getSnakes
      tags: [content]
      summary: An arena of snakes that eat, grow and cut each other off, at any tick
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: tick
          in: query
          description: The first tick returned, at 60 a second (ticks).
          schema: {type: integer, minimum: 0, maximum: 2000000000, default: 600}
        - name: frames
          in: query
          description: How many ticks are returned.
          schema: {type: integer, minimum: 1, maximum: 10000, default: 1}
        - name: every
          in: query
          description: From one returned tick to the next (ticks).
          schema: {type: integer, minimum: 1, maximum: 2000000000, default: 1}
        - name: snakes
          in: query
          description: How many snakes play, players included.
          schema: {type: integer, minimum: 1, maximum: 2000, default: 10}
        - name: start_length
          in: query
          description: The length of a new snake, head included (nodes).
          schema: {type: integer, minimum: 1, maximum: 250, default: 6}
        - name: food
          in: query
          description: How many pellets of weight 1 are in the arena at all times.
          schema: {type: integer, minimum: 0, maximum: 100000, default: 200}
        - name: half_width
          in: query
          description: From the centre to the left and right walls (units).
          schema: {type: number, minimum: 1, maximum: 500, default: 13}
        - name: half_height
          in: query
          description: From the centre to the top and bottom walls (units).
          schema: {type: number, minimum: 1, maximum: 500, default: 7}
        - name: players
          in: query
          description: How many snakes, from id 0 up, obey inputs in place of the AI.
          schema: {type: integer, minimum: 0, maximum: 2000, default: 0}
        - name: inputs
          in: query
          description: The players' joystick positions, in any order, each held until that
            snake's next.
          content:
            application/json:
              schema:
                type: array
                maxItems: 40000
                items: {$ref: '#/components/schemas/SnakesInputsItem'}
        - name: respawn
          in: query
          description: Whether a dead snake returns after two seconds.
          schema: {type: boolean, default: true}
        - name: save
          in: query
          description: Add the last frame's state to the reply, so that a later request can
            start there.
          schema: {type: boolean, default: false}
        - name: state
          in: query
          description: A state from an earlier reply to start from; tick still counts from
            0. 0 to 4000000 bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 4000000, default: ''}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json, png]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/Snakes'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postSnakes
      tags: [content]
      summary: An arena of snakes that eat, grow and cut each other off, at any tick
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SnakesRequest'}
            example: {seed: alpha, tick: 60, snakes: 1, start_length: 2, food: 1}
      responses:
        '200': {$ref: '#/components/responses/Snakes'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/snakes/score:
    parameters:
      - {$ref: '#/components/parameters/IfNoneMatch'}
    get:
      operationId: getSnakesScore
      tags: [content]
      summary: Each player's score, found by playing a game's inputs again from the start
      parameters:
        - name: seed
          in: query
          description: Any text. One seed always gives one result. 1 to 256 bytes of UTF-8.
          required: true
          schema: {type: string, minLength: 1, maxLength: 256}
          example: alpha
        - name: version
          in: query
          description: Which edition of the rules to use.
          schema: {type: integer, minimum: 1, maximum: 1, default: 1}
        - name: tick
          in: query
          description: The tick at which the game is scored, at 60 a second (ticks).
          schema: {type: integer, minimum: 0, maximum: 2000000000, default: 600}
        - name: snakes
          in: query
          description: How many snakes play, players included.
          schema: {type: integer, minimum: 1, maximum: 2000, default: 10}
        - name: start_length
          in: query
          description: The length of a new snake, head included (nodes).
          schema: {type: integer, minimum: 1, maximum: 250, default: 6}
        - name: food
          in: query
          description: How many pellets of weight 1 are in the arena at all times.
          schema: {type: integer, minimum: 0, maximum: 100000, default: 200}
        - name: half_width
          in: query
          description: From the centre to the left and right walls (units).
          schema: {type: number, minimum: 1, maximum: 500, default: 13}
        - name: half_height
          in: query
          description: From the centre to the top and bottom walls (units).
          schema: {type: number, minimum: 1, maximum: 500, default: 7}
        - name: players
          in: query
          description: How many snakes, from id 0 up, obey inputs in place of the AI.
          schema: {type: integer, minimum: 0, maximum: 2000, default: 0}
        - name: inputs
          in: query
          description: The players' joystick positions, in any order, each held until that
            snake's next.
          content:
            application/json:
              schema:
                type: array
                maxItems: 40000
                items: {$ref: '#/components/schemas/SnakesScoreInputsItem'}
        - name: respawn
          in: query
          description: Whether a dead snake returns after two seconds.
          schema: {type: boolean, default: true}
        - name: format
          in: query
          description: How the result is encoded.
          schema:
            type: string
            enum: [json]
            default: json
        - name: pack
          in: query
          description: The pack that has the preset, as NAME or NAME@ID. 0 to 129 bytes of
            UTF-8.
          schema: {type: string, minLength: 0, maxLength: 129}
        - name: preset
          in: query
          description: One of the pack's presets, which fills in what is left out. 0 to 256
            bytes of UTF-8.
          schema: {type: string, minLength: 0, maxLength: 256}
      responses:
        '200': {$ref: '#/components/responses/SnakesScore'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: postSnakesScore
      tags: [content]
      summary: Each player's score, found by playing a game's inputs again from the start
      description: The same as GET, with the parameters in the body.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SnakesScoreRequest'}
            example: {seed: alpha, tick: 600, players: 1}
      responses:
        '200': {$ref: '#/components/responses/SnakesScore'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/generators:
    get:
      operationId: listGenerators
      tags: [catalogue]
      summary: Every generator, with its parameters and formats
      responses:
        '200':
          description: The catalogue.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalogue'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/assets/tileset.png:
    get:
      operationId: getTileset
      tags: [catalogue]
      summary: The tile set that Tiled exports refer to
      responses:
        '200':
          description: The picture. Save it beside a map, as tileset.png.
          content:
            image/png: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/assets/{name}:
    get:
      operationId: getPackPicture
      tags: [catalogue]
      summary: A picture that a pack's Tiled exports refer to
      description: Its name holds a hash of its pixels, so it never changes.
      parameters:
        - name: name
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: The picture. Save it beside a map, under this name.
          content:
            image/png: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/packs:
    get:
      operationId: listPacks
      tags: [catalogue]
      summary: The packs, with their ids, maps and presets
      description: With the admin token, it also lists what keeps a served folder from building.
      responses:
        '200':
          description: The latest pack of each name, in order of name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PackList'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/packs/{name}:
    parameters:
      - name: name
        in: path
        required: true
        description: NAME, or NAME@ID. Deleting needs the id.
        schema: {type: string}
    get:
      operationId: getPackFile
      tags: [admin]
      summary: A pack's file
      security:
        - adminToken: []
      responses:
        '200':
          description: The bytes that `seedbed pack build` writes.
          content:
            application/octet-stream: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    put:
      operationId: putPack
      tags: [admin]
      summary: Store a pack, as the latest of its name
      description: Once this has answered, the pack survives a crash. Earlier ids stay.
      security:
        - adminToken: []
      requestBody:
        required: true
        description: What `seedbed pack build` writes, of up to 64 MiB.
        content:
          application/octet-stream: {}
      responses:
        '200': {$ref: '#/components/responses/Pack'}
        '201': {$ref: '#/components/responses/Pack'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: deletePack
      tags: [admin]
      summary: Delete an uploaded pack
      description: A job that uses it goes on with its own copy.
      security:
        - adminToken: []
      responses:
        '200': {$ref: '#/components/responses/Pack'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/pack.schema.json:
    get:
      operationId: getPackSchema
      tags: [catalogue]
      summary: The JSON Schema of a pack's pack.json
      responses:
        '200':
          description: A JSON Schema, draft 7.
          content:
            application/json: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [catalogue]
      summary: This description
      responses:
        '200':
          description: OpenAPI 3.1.
          content:
            application/yaml: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /:
    get:
      operationId: getPlayground
      tags: [catalogue]
      summary: The playground page
      responses:
        '200':
          description: A page for trying the generators.
          content:
            text/html: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /playground/{name}:
    get:
      operationId: getPlaygroundFile
      tags: [catalogue]
      summary: A file of the playground page
      description: These are the page's own, and their names may change in any release.
      parameters:
        - name: name
          in: path
          required: true
          schema: {type: string}
      responses:
        '200':
          description: A script, style sheet or icon.
          content:
            text/javascript: {}
            text/css: {}
            image/svg+xml: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/jobs:
    get:
      operationId: listJobs
      tags: [admin]
      summary: The jobs, latest first, without their findings
      security:
        - adminToken: []
      responses:
        '200':
          description: The jobs.
          content:
            application/json:
              schema:
                type: object
                required: [jobs]
                properties:
                  jobs:
                    type: array
                    items: {$ref: '#/components/schemas/Job'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: startJob
      tags: [admin]
      summary: Queue a job
      description: Once this has answered 202, the job survives a crash and a restart.
      security:
        - adminToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobSpec'}
            example:
              mode: fill
              tasks:
                - generator: terrain
                  parameters: {seed: world, format: raw16, size: 128}
                  vary:
                    - {name: cx, from: -8, to: 8}
                    - {name: cz, from: -8, to: 8}
      responses:
        '202':
          description: The job is on the disk.
          headers:
            Location:
              description: Where to follow it.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/jobs/{id}:
    parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
    get:
      operationId: getJob
      tags: [admin]
      summary: A job, with its findings
      security:
        - adminToken: []
      responses:
        '200': {$ref: '#/components/responses/Job'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: cancelJob
      tags: [admin]
      summary: Cancel a job
      description: What it has stored stays. A job that has already ended is left as it is.
      security:
        - adminToken: []
      responses:
        '200': {$ref: '#/components/responses/Job'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/daily/{name}:
    get:
      operationId: getDaily
      tags: [content]
      summary: The seed of a day, which nobody can know ahead
      description: Days are those of UTC. One that has not begun needs the admin token.
      parameters:
        - name: name
          in: path
          required: true
          description: Any name for a series of seeds.
          schema: {type: string, pattern: '^[A-Za-z0-9_-]{1,64}$'}
        - name: date
          in: query
          description: As YYYY-MM-DD. By default today.
          schema: {type: string}
      responses:
        '200':
          description: The seed. Today's may be cached until the day ends.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Daily'}
        '400': {$ref: '#/components/responses/Invalid'}
        '404': {$ref: '#/components/responses/NotFound'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /v1/cache:
    parameters:
      - name: generator
        in: query
        description: Only this generator's rows.
        schema: {type: string}
    get:
      operationId: getCache
      tags: [admin]
      summary: What the cache holds
      security:
        - adminToken: []
      responses:
        '200':
          description: The figures.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Cache'}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
    delete:
      operationId: purgeCache
      tags: [admin]
      summary: Empty the cache
      security:
        - adminToken: []
      responses:
        '200':
          description: What was deleted from the database.
          content:
            application/json:
              schema:
                type: object
                required: [purged, checkpoints, bytes]
                properties:
                  purged: {type: integer, description: Replies.}
                  checkpoints: {type: integer}
                  bytes: {type: integer, format: int64}
              example: {purged: 289, checkpoints: 0, bytes: 9618498}
        '400': {$ref: '#/components/responses/Invalid'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/AdminDisabled'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /healthz:
    get:
      operationId: getHealth
      tags: [operations]
      summary: Whether the daemon is alive
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /readyz:
    get:
      operationId: getReadiness
      tags: [operations]
      summary: Whether the daemon should get traffic
      description: It is ready until it starts to shut down. Trouble with the cache does not
        count.
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
  /metrics:
    get:
      operationId: getMetrics
      tags: [operations]
      summary: Metrics for Prometheus
      responses:
        '200':
          description: The text format, version 0.0.4.
          content:
            text/plain: {}
        '400': {$ref: '#/components/responses/Invalid'}
        '414': {$ref: '#/components/responses/UrlTooLong'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Refused'}
components:
  securitySchemes:
    adminToken: {type: http, scheme: bearer, description: 'The daemon''s SEEDBED_ADMIN_TOKEN,
        or what its --admin-token-file holds.'}
  parameters:
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: ETags that the client has, weak or not, or *. A match gives 304.
      schema: {type: string}
  headers:
    ETag:
      description: From the content. It is weak when the reply is sent as gzip.
      required: true
      schema: {type: string, pattern: '^(W/)?"[0-9a-f]{16}"$'}
    Cache-Control:
      description: Public, for thirty days. With a pack that is named without its id, no-cache.
      required: true
      schema: {type: string}
    X-Cache:
      description: MISS if the content was generated for this request.
      required: true
      schema:
        type: string
        enum: [HIT, MISS]
    X-Height-Min:
      description: With raw16 and png16, the height that 0 stands for, in the whole world.
      schema: {type: string}
    X-Height-Max:
      description: With raw16 and png16, the height that 65535 stands for.
      schema: {type: string}
    X-Samples:
      description: With f32, raw16 and png16, the samples along a side.
      schema: {type: string}
  responses:
    NotModified:
      description: The client's copy is current.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
    Healthy:
      description: It is.
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: {type: string, const: ok}
    Job:
      description: The job.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Job'}
    Pack:
      description: The pack. A PUT gives 201 if it is new, and 200 if it was already stored.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Pack'}
    Invalid:
      description: A value is malformed, unknown or out of range.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unauthorized:
      description: The token is missing or wrong.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    AdminDisabled:
      description: The daemon has no admin token.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotFound:
      description: There is no such thing.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    BodyTooLarge:
      description: The body is over 4 MiB, or a pack is over 64 MiB.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UrlTooLong:
      description: The URL is over 8 KiB, or has over 128 arguments.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    CannotBeMet:
      description: Each value is valid, but the whole cannot be met or is over a limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Refused:
      description: A wrong method (405), too slow a request (408), a proxy's rate limit (429),
        or too large a head (431).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unavailable:
      description: A queue is full, or the daemon is shutting down.
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Dungeon:
      description: 'The content. By format: json is application/json, png is image/png, txt
        is text/plain; charset=utf-8, tmx is application/xml, tmj is application/json. The
        schema is that of format=json; tmj is in Tiled''s own JSON format.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/DungeonReply'}
          example:
            generator: dungeon
            version: 1
            seed: alpha
            parameters: {format: json, rooms: 2, treasure_rooms: 1, shops: 1, secret_rooms: 0,
              locks: 1, layout: walk, floor: 1, room_width: 18, room_height: 8, interiors: false}
            start: 0
            boss: 2
            rooms:
              - id: 0
                type: start
                x: 0
                y: 0
                distance: 0
                position: {x: 0, y: 0}
                doors: {up: true, down: false, left: false, right: false}
              - id: 1
                type: shop
                x: 0
                y: 1
                distance: 1
                position: {x: 0, y: 8}
                doors: {up: true, down: true, left: false, right: true}
              - id: 2
                type: boss
                x: 0
                y: 2
                distance: 2
                position: {x: 0, y: 16}
                doors: {up: false, down: true, left: false, right: false}
              - id: 3
                type: treasure
                x: 1
                y: 1
                distance: 2
                position: {x: 18, y: 8}
                doors: {up: false, down: false, left: true, right: false}
            doors:
              - {a: 0, b: 1, kind: open, key: -1}
              - {a: 1, b: 2, kind: locked, key: 0}
              - {a: 1, b: 3, kind: open, key: -1}
            keys:
              - {id: 0, room: 3}
        image/png: {}
        text/plain: {}
        application/xml: {}
    DungeonSearch:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/DungeonSearchReply'}
          example:
            generator: dungeon/search
            version: 1
            seed: alpha
            parameters: {format: json, rooms: 12, treasure_rooms: 1, shops: 1, secret_rooms: 0,
              locks: 0, layout: walk, floor: 1, from: 0, tries: 100000, limit: 2, min_boss_distance: 6,
              max_boss_distance: 20000, min_dead_ends: 0, max_dead_ends: 20000, min_loops: 0,
              max_loops: 20000, min_width: 0, max_width: 20000, min_height: 0, max_height: 20000}
            matches:
              - {seed: alpha-0, boss_distance: 9, dead_ends: 3, loops: 2, width: 4, height: 7}
              - {seed: alpha-1, boss_distance: 8, dead_ends: 3, loops: 3, width: 7, height: 4}
            next: 2
    DungeonStats:
      description: 'The content. By format: json is application/json, png is image/png, csv
        is text/csv; charset=utf-8.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/DungeonStatsReply'}
          example:
            generator: dungeon/stats
            version: 1
            seed: alpha
            parameters: {format: json, rooms: 2, treasure_rooms: 1, shops: 1, secret_rooms: 0,
              locks: 0, layout: walk, floor: 1, room_width: 18, room_height: 8, interiors: true,
              from: 0, count: 1}
            count: 1
            figures:
              - name: boss_distance
                min: 2
                p5: 2
                median: 2
                mean: 2
                p95: 2
                max: 2
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 2, max: 2, count: 1}
              - name: dead_ends
                min: 2
                p5: 2
                median: 2
                mean: 2
                p95: 2
                max: 2
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 2, max: 2, count: 1}
              - name: loops
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: width
                min: 4
                p5: 4
                median: 4
                mean: 4
                p95: 4
                max: 4
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 4, max: 4, count: 1}
              - name: height
                min: 1
                p5: 1
                median: 1
                mean: 1
                p95: 1
                max: 1
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 1, max: 1, count: 1}
              - name: walk
                min: 2
                p5: 2
                median: 2
                mean: 2
                p95: 2
                max: 2
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 2, max: 2, count: 1}
              - name: monsters
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: monster_cost
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: drop_value
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: loot_value
                min: 24
                p5: 24
                median: 24
                mean: 24
                p95: 24
                max: 24
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 24, max: 24, count: 1}
              - name: cheapest_price
                min: 23
                p5: 23
                median: 23
                mean: 23
                p95: 23
                max: 23
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 23, max: 23, count: 1}
              - name: affordable
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
            monsters: []
            bosses:
              - {name: ogre, count: 1, seeds: 1}
            items:
              - {name: boots, count: 2, seeds: 1}
              - {name: amulet, count: 1, seeds: 1}
              - {name: shield, count: 1, seeds: 1}
            drops: []
        image/png: {}
        text/csv: {}
    DungeonCrowd:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/DungeonCrowdReply'}
          example:
            generator: dungeon/crowd
            version: 1
            seed: alpha
            parameters:
              format: json
              rooms: 12
              treasure_rooms: 1
              shops: 1
              secret_rooms: 0
              locks: 0
              layout: walk
              floor: 1
              room_width: 18
              room_height: 8
              interiors: true
              view_version: 1
              variant: ''
              tick: 300
              frames: 1
              every: 1
              agents: 1
              spawn_interval: 0
              respawn: false
              move_speed: 1.4
              radius: 0.25
              dwell: 2
              shut: none
              kinds: []
              spawns: []
              goals:
                - {name: '', mark: boss_room, x: 0, z: 0, width: 1, depth: 1, weight: 1, kind: '',
                  dwell: -1, leave: 0}
            bounds: {x: -54, z: 0, width: 108, depth: 32}
            goals:
              - {source: 0, name: boss_room, x: 37, z: 9, width: 16, depth: 6}
            goals_left_out: []
            spawns_left_out: []
            frames:
              - tick: 300
                hash: 72c707897c598f3c
                agents:
                  - id: 0
                    kind: dude
                    position: {x: 28.5343, y: 0, z: 22.1157}
                    heading: 116.568
                    speed: 0.9909
                    direction: -0.2916
                    jump: false
                    dive: false
                    jumps: 0
                    dives: 0
                    target: {x: 41.5, y: 0, z: 12.25}
                    targets_reached: 0
                    targets_abandoned: 0
                    goal: 0
                    activity: walking
        image/png: {}
    Level:
      description: 'The content. By format: json is application/json, png is image/png, txt
        is text/plain; charset=utf-8, tmx is application/xml, tmj is application/json. The
        schema is that of format=json; tmj is in Tiled''s own JSON format.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/LevelReply'}
          example:
            generator: level
            version: 1
            seed: alpha
            parameters:
              format: json
              style: rooms
              floor: 1
              rooms: 1
              loops: -1
              locks: 1
              treasure_rooms: 0
              shops: 0
              secret_rooms: 0
              nodes: []
              edges: []
              corridor_width: 0
            width: 25
            height: 17
            fallback: false
            start: 0
            boss: 1
            entrance: {x: 4, y: 6}
            exit: {x: 12, y: 10}
            rooms:
              - id: 0
                type: start
                template: ''
                x: 0
                y: 2
                width: 9
                height: 9
                center: {x: 4, y: 6}
                distance: 0
                mirror_x: false
                mirror_y: false
                properties: []
              - id: 1
                type: boss
                template: ''
                x: 8
                y: 0
                width: 17
                height: 17
                center: {x: 16, y: 8}
                distance: 1
                mirror_x: false
                mirror_y: false
                properties: []
            doors:
              - a: 0
                b: 1
                kind: locked
                key: 0
                tiles:
                  - {x: 8, y: 6}
            keys:
              - {id: 0, room: 0}
            entities:
              - kind: entrance
                name: entrance
                x: 4
                y: 6
                level: 0
                price: 0
                key: -1
                room: 0
                cost: 0
                value: 0
                type: ''
                properties: []
              - kind: key
                name: key
                x: 6
                y: 4
                level: 0
                price: 0
                key: 0
                room: 0
                cost: 0
                value: 0
                type: ''
                properties: []
              - kind: boss
                name: ogre
                x: 16
                y: 8
                level: 4
                price: 0
                key: -1
                room: 1
                cost: 10
                value: 0
                type: ''
                properties: []
              - kind: exit
                name: exit
                x: 12
                y: 10
                level: 0
                price: 0
                key: -1
                room: 1
                cost: 0
                value: 0
                type: ''
                properties: []
            tiles: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4,
              4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 4,
              4, 4, 1, 1, 1, 1, 1, 4, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 4,
              1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1,
              0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0,
              0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0,
              0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0,
              0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0,
              0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 1, 1, 0, 0, 0, 1,
              1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 4, 1, 1, 1, 1, 1, 4,
              1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 4, 4, 4, 4, 4, 4, 4, 1,
              0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 4, 4, 4, 4, 4, 4, 4, 1, 0,
              0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 4, 4, 4, 4, 4, 4, 4, 1, 0, 0,
              0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 0, 0,
              0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 0, 0,
              0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 1, 1,
              1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 4]
        image/png: {}
        text/plain: {}
        application/xml: {}
    LevelCrowd:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/LevelCrowdReply'}
          example:
            generator: level/crowd
            version: 1
            seed: alpha
            parameters:
              format: json
              style: rooms
              floor: 1
              rooms: 12
              loops: -1
              locks: 0
              treasure_rooms: 1
              shops: 1
              secret_rooms: 0
              nodes: []
              edges: []
              corridor_width: 0
              view_version: 1
              variant: ''
              tick: 300
              frames: 1
              every: 1
              agents: 1
              spawn_interval: 0
              respawn: false
              move_speed: 1.4
              radius: 0.25
              dwell: 2
              shut: none
              kinds: []
              spawns: []
              goals:
                - {name: '', mark: boss_room, x: 0, z: 0, width: 1, depth: 1, weight: 1, kind: '',
                  dwell: -1, leave: 0}
            bounds: {x: 0, z: 0, width: 67, depth: 52}
            goals:
              - {source: 0, name: boss_room, x: 47, z: 32, width: 19, depth: 19}
            goals_left_out: []
            spawns_left_out: []
            frames:
              - tick: 300
                hash: 8309aa76d3b4cf95
                agents:
                  - id: 0
                    kind: dude
                    position: {x: 51.4791, y: 0, z: 42.6944}
                    heading: 61.47
                    speed: 0.9998
                    direction: 0
                    jump: false
                    dive: false
                    jumps: 0
                    dives: 0
                    target: {x: 52.5, y: 0, z: 43.25}
                    targets_reached: 0
                    targets_abandoned: 0
                    goal: 0
                    activity: walking
        image/png: {}
    LevelSearch:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/LevelSearchReply'}
          example:
            generator: level/search
            version: 1
            seed: alpha
            parameters:
              format: json
              style: rooms
              floor: 1
              rooms: 12
              loops: -1
              locks: 0
              treasure_rooms: 1
              shops: 1
              secret_rooms: 0
              nodes: []
              edges: []
              corridor_width: 0
              from: 0
              tries: 500
              limit: 2
              min_boss_distance: 6
              max_boss_distance: 2147483647
              min_dead_ends: 0
              max_dead_ends: 2147483647
              min_loops: 0
              max_loops: 2147483647
              min_width: 0
              max_width: 2147483647
              min_height: 0
              max_height: 2147483647
              min_walk: 0
              max_walk: 2147483647
              min_monsters: 0
              max_monsters: 2147483647
              min_monster_cost: 0
              max_monster_cost: 2147483647
              min_drop_value: 0
              max_drop_value: 2147483647
              min_loot_value: 0
              max_loot_value: 2147483647
              min_cheapest_price: 0
              max_cheapest_price: 2147483647
              min_affordable: 0
              max_affordable: 2147483647
            matches:
              - {seed: alpha-20, boss_distance: 6, dead_ends: 5, loops: 2, width: 66, height: 45}
              - {seed: alpha-24, boss_distance: 6, dead_ends: 6, loops: 2, width: 80, height: 52}
            next: 25
    LevelStats:
      description: 'The content. By format: json is application/json, png is image/png, csv
        is text/csv; charset=utf-8.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/LevelStatsReply'}
          example:
            generator: level/stats
            version: 1
            seed: alpha
            parameters:
              format: json
              style: rooms
              floor: 1
              rooms: 2
              loops: -1
              locks: 0
              treasure_rooms: 1
              shops: 1
              secret_rooms: 0
              nodes: []
              edges: []
              corridor_width: 0
              from: 0
              count: 1
            count: 1
            figures:
              - name: boss_distance
                min: 2
                p5: 2
                median: 2
                mean: 2
                p95: 2
                max: 2
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 2, max: 2, count: 1}
              - name: dead_ends
                min: 3
                p5: 3
                median: 3
                mean: 3
                p95: 3
                max: 3
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 3, max: 3, count: 1}
              - name: loops
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: width
                min: 29
                p5: 29
                median: 29
                mean: 29
                p95: 29
                max: 29
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 29, max: 29, count: 1}
              - name: height
                min: 26
                p5: 26
                median: 26
                mean: 26
                p95: 26
                max: 26
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 26, max: 26, count: 1}
              - name: walk
                min: 2
                p5: 2
                median: 2
                mean: 2
                p95: 2
                max: 2
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 2, max: 2, count: 1}
              - name: monsters
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: monster_cost
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: drop_value
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
              - name: loot_value
                min: 50
                p5: 50
                median: 50
                mean: 50
                p95: 50
                max: 50
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 50, max: 50, count: 1}
              - name: cheapest_price
                min: 8
                p5: 8
                median: 8
                mean: 8
                p95: 8
                max: 8
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 8, max: 8, count: 1}
              - name: affordable
                min: 0
                p5: 0
                median: 0
                mean: 0
                p95: 0
                max: 0
                min_seed: alpha-0
                max_seed: alpha-0
                bins:
                  - {min: 0, max: 0, count: 1}
            monsters: []
            bosses:
              - {name: ogre, count: 1, seeds: 1}
            items:
              - {name: amulet, count: 1, seeds: 1}
              - {name: bomb, count: 1, seeds: 1}
              - {name: boots, count: 1, seeds: 1}
              - {name: potion, count: 1, seeds: 1}
              - {name: scroll, count: 1, seeds: 1}
              - {name: shield, count: 1, seeds: 1}
            drops: []
        image/png: {}
        text/csv: {}
    Map:
      description: 'The content. By format: json is application/json, png is image/png, txt
        is text/plain; charset=utf-8, tmx is application/xml, tmj is application/json. The
        schema is that of format=json; tmj is in Tiled''s own JSON format.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/MapReply'}
          example:
            generator: map
            version: 1
            seed: ''
            parameters: {format: json, name: '', text: '####

                #..+

                ####'}
            width: 4
            height: 3
            tiles: [1, 1, 1, 1, 1, 0, 0, 2, 1, 1, 1, 1]
            entities: []
            properties: []
        image/png: {}
        text/plain: {}
        application/xml: {}
    MapCrowd:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/MapCrowdReply'}
          example:
            generator: map/crowd
            version: 1
            seed: alpha
            parameters:
              format: json
              name: ''
              text: '......'
              view_version: 1
              variant: ''
              tick: 300
              frames: 1
              every: 1
              agents: 1
              spawn_interval: 0
              respawn: false
              move_speed: 1.4
              radius: 0.25
              dwell: 2
              shut: none
              kinds: []
              spawns: []
              goals: []
            bounds: {x: 0, z: 0, width: 6, depth: 1}
            goals:
              - {source: -1, name: '', x: 0, z: 0, width: 6, depth: 1}
              - {source: -1, name: '', x: 0, z: 0, width: 6, depth: 1}
              - {source: -1, name: '', x: 0, z: 0, width: 6, depth: 1}
              - {source: -1, name: '', x: 0, z: 0, width: 6, depth: 1}
            goals_left_out: []
            spawns_left_out: []
            frames:
              - tick: 300
                hash: 2cf7398c1ac62689
                agents:
                  - id: 0
                    kind: dude
                    position: {x: 2.6529, y: 0, z: 0.3533}
                    heading: 85.46
                    speed: 0.9997
                    direction: 0
                    jump: false
                    dive: false
                    jumps: 0
                    dives: 0
                    target: {x: 4.5, y: 0, z: 0.5}
                    targets_reached: 1
                    targets_abandoned: 0
                    goal: 2
                    activity: walking
        image/png: {}
    Chests:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/ChestsReply'}
          example:
            generator: chests
            version: 1
            seed: alpha
            parameters:
              format: json
              count: 2
              partial: false
              min_x: 0
              min_z: 0
              max_x: 20
              max_z: 20
              min_y: 0
              max_y: 0
              cell_x: 1
              cell_y: 1
              cell_z: 1
              shape: box
              polygon: []
              exclude_circles: []
              exclude_boxes: []
              min_distance: 0
              loot: []
              ground: false
              noise: turbulence
              octaves: 4
              frequency: 0.03
              height: 10
              gain: 0.5
              lacunarity: 2
            capacity: 400
            count: 2
            chests:
              - id: 0
                cell: 144
                position: {x: 4.5, y: 0, z: 7.5}
              - id: 1
                cell: 304
                position: {x: 4.5, y: 0, z: 15.5}
        image/png: {}
    Terrain:
      description: 'The content. By format: json is application/json, png is image/png, f32
        is application/octet-stream, raw16 is application/octet-stream, png16 is image/png,
        glb is model/gltf-binary.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
        X-Height-Min: {$ref: '#/components/headers/X-Height-Min'}
        X-Height-Max: {$ref: '#/components/headers/X-Height-Max'}
        X-Samples: {$ref: '#/components/headers/X-Samples'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TerrainReply'}
          example:
            generator: terrain
            version: 1
            seed: alpha
            parameters: {format: json, cx: 0, cz: 0, size: 2, step: 1, noise: turbulence,
              octaves: 4, frequency: 0.03, height: 10, gain: 0.5, lacunarity: 2, decimals: 3,
              mesh: false, normals: false, biomes: false}
            origin: {x: 0, z: 0}
            samples: 3
            min: 1.521
            max: 2.06
            heights: [1.521, 1.636, 1.798, 1.79, 1.814, 1.899, 2.06, 1.954, 1.881]
        image/png: {}
        application/octet-stream: {}
        model/gltf-binary: {}
    TerrainWindow:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TerrainWindowReply'}
          example:
            generator: terrain/window
            version: 1
            seed: alpha
            parameters:
              format: json
              x: -12.5
              z: 40
              radius: 1
              view: 30
              have: []
              chunk_format: json
              size: 100
              step: 1
              noise: turbulence
              octaves: 4
              frequency: 0.03
              height: 10
              gain: 0.5
              lacunarity: 2
              decimals: 3
              mesh: false
              normals: false
              biomes: false
            center: {cx: -1, cz: 0}
            chunks:
              - {cx: -1, cz: 0, url: '/v1/terrain?seed=alpha&cx=-1'}
              - {cx: 0, cz: 0, url: '/v1/terrain?seed=alpha'}
            load:
              - {cx: -1, cz: 0, url: '/v1/terrain?seed=alpha&cx=-1'}
              - {cx: 0, cz: 0, url: '/v1/terrain?seed=alpha'}
            unload: []
    TerrainPoints:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TerrainPointsReply'}
          example:
            generator: terrain/points
            version: 1
            seed: alpha
            parameters:
              format: json
              noise: turbulence
              octaves: 4
              frequency: 0.03
              height: 10
              gain: 0.5
              lacunarity: 2
              points:
                - {x: 12.5, z: -40}
              decimals: 3
            points:
              - x: 12.5
                y: 3.655
                z: -40
                normal: {x: -0.3822, y: 0.9024, z: 0.1992}
                biome: forest
                water: 3.655
    TerrainScatter:
      description: 'The content. By format: json is application/json, png is image/png, glb
        is model/gltf-binary.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TerrainScatterReply'}
          example:
            generator: terrain/scatter
            version: 1
            seed: alpha
            parameters:
              format: json
              noise: turbulence
              octaves: 4
              frequency: 0.03
              height: 10
              gain: 0.5
              lacunarity: 2
              view_version: 1
              variant: ''
              cx: 1
              cz: 0
              size: 16
              layers:
                - {name: trees, spacing: 8, radius: 0.5, density: 1, clumping: 0, clump_size: 50,
                  biomes: '', min_height: -10000000, max_height: 10000000, min_slope: 0, max_slope: 90,
                  min_water_distance: 0, max_water_distance: 64, water: avoid, rivers: avoid,
                  roads: avoid, towns: avoid, min_scale: 1, max_scale: 1, names: '', pool: none}
              decimals: 3
              engine: none
            props:
              - id: 7d2aaf61be0dcaa4
                layer: trees
                name: trees
                position: {x: 29.14249, y: 3.471, z: 10.024079}
                yaw: 349.8
                scale: 1
        image/png: {}
        model/gltf-binary: {}
    World:
      description: 'The content. By format: json is application/json, png is image/png, f32
        is application/octet-stream, raw16 is application/octet-stream, png16 is image/png,
        glb is model/gltf-binary, splat is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
        X-Height-Min: {$ref: '#/components/headers/X-Height-Min'}
        X-Height-Max: {$ref: '#/components/headers/X-Height-Max'}
        X-Samples: {$ref: '#/components/headers/X-Samples'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/WorldReply'}
          example:
            generator: world
            version: 1
            seed: alpha
            parameters:
              format: json
              cx: 0
              cz: 0
              size: 2
              step: 1
              scale: 2000
              mountains: 0.4
              sea: 0.5
              rain: 0.5
              warmth: 0.5
              decimals: 3
              mesh: false
              normals: false
              biomes: false
              moisture: false
              temperature: false
              splat_biomes: []
            origin: {x: 0, z: 0}
            samples: 3
            min: 5.5
            max: 5.5
            heights: [5.5, 5.5, 5.5, 5.5, 5.5, 5.5, 5.5, 5.5, 5.5]
            water: [5.5, 5.5, 5.5, 5.5, 5.5, 5.5, 5.5, 5.5, 5.5]
        image/png: {}
        application/octet-stream: {}
        model/gltf-binary: {}
    WorldFeatures:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/WorldFeaturesReply'}
          example:
            generator: world/features
            version: 1
            seed: alpha
            parameters: {format: json, min_x: -1, min_z: 0, max_x: 1, max_z: 0, scale: 2000,
              mountains: 0.4, sea: 0.5, rain: 0.5, warmth: 0.5, pixels: 1024}
            spawn: {x: 0, y: 5.5, z: 0}
            area: {min_x: -1, min_z: 0, max_x: 1, max_z: 0}
            landmasses:
              - {id: 0310c80517b90331, min_x: -1023, min_z: -1404, max_x: 972, max_z: 801}
            towns: []
            lakes:
              - {id: 93d551071e3266c5, x: -75.36, y: 4.191, z: -65.92, radius: 81.95}
            roads: []
            rivers: []
        image/png: {}
    WorldWindow:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/WorldWindowReply'}
          example:
            generator: world/window
            version: 1
            seed: alpha
            parameters:
              format: json
              x: -12.5
              z: 40
              radius: 1
              view: 30
              have: []
              chunk_format: json
              size: 128
              step: 1
              scale: 48000
              mountains: 0.4
              sea: 0.5
              rain: 0.5
              warmth: 0.5
              decimals: 3
              mesh: false
              normals: false
              biomes: false
              moisture: false
              temperature: false
              splat_biomes: []
            center: {cx: -1, cz: 0}
            chunks:
              - {cx: -1, cz: 0, step: 1, url: '/v1/world?seed=alpha&cx=-1'}
              - {cx: 0, cz: 0, step: 1, url: '/v1/world?seed=alpha'}
            load:
              - {cx: -1, cz: 0, step: 1, url: '/v1/world?seed=alpha&cx=-1'}
              - {cx: 0, cz: 0, step: 1, url: '/v1/world?seed=alpha'}
            unload: []
    WorldPoints:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/WorldPointsReply'}
          example:
            generator: world/points
            version: 1
            seed: alpha
            parameters:
              format: json
              scale: 48000
              mountains: 0.4
              sea: 0.5
              rain: 0.5
              warmth: 0.5
              points:
                - {x: 12.5, z: -40}
              decimals: 3
            points:
              - x: 12.5
                y: 63.675
                z: -40
                normal: {x: 0.1324, y: 0.9885, z: 0.0734}
                biome: grassland
                water: 63.675
    WorldScatter:
      description: 'The content. By format: json is application/json, png is image/png, glb
        is model/gltf-binary.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/WorldScatterReply'}
          example:
            generator: world/scatter
            version: 1
            seed: alpha
            parameters:
              format: json
              scale: 48000
              mountains: 0.4
              sea: 0.5
              rain: 0.5
              warmth: 0.5
              view_version: 1
              variant: ''
              cx: 1
              cz: 0
              size: 16
              layers:
                - {name: trees, spacing: 8, radius: 0.5, density: 1, clumping: 0, clump_size: 50,
                  biomes: '', min_height: -10000000, max_height: 10000000, min_slope: 0, max_slope: 90,
                  min_water_distance: 0, max_water_distance: 64, water: avoid, rivers: avoid,
                  roads: avoid, towns: avoid, min_scale: 1, max_scale: 1, names: '', pool: none}
              decimals: 3
              engine: none
            props:
              - id: 58e63c235925a3d7
                layer: trees
                name: trees
                position: {x: 24.837527, y: 62.791, z: 1.523535}
                yaw: 348.37
                scale: 1
              - id: 7d2aaf61be0dcaa4
                layer: trees
                name: trees
                position: {x: 29.14249, y: 63.267, z: 10.024079}
                yaw: 349.8
                scale: 1
        image/png: {}
        model/gltf-binary: {}
    Crowd:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/CrowdReply'}
          example:
            generator: crowd
            version: 1
            seed: alpha
            parameters:
              format: json
              tick: 300
              frames: 1
              every: 1
              agents: 1
              spawn_interval: 1
              range: 25
              move_speed: 3
              turn_rate: 180
              stop_distance: 5
              fire: []
              teddy_share: 0
              avoid: false
              radius: 0.3
              obstacles: []
            frames:
              - tick: 300
                hash: fc2c49b6496a2a14
                agents:
                  - id: 0
                    kind: dude
                    position: {x: 7.0026, y: 0, z: -5.6734}
                    heading: 140.604
                    speed: 1
                    direction: -0.0011
                    jump: false
                    dive: false
                    jumps: 4
                    dives: 6
                    target: {x: 14.5373, y: 0, z: -14.7936}
                    targets_reached: 1
                    targets_abandoned: 0
        image/png: {}
    Snakes:
      description: 'The content. By format: json is application/json, png is image/png.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/SnakesReply'}
          example:
            generator: snakes
            version: 1
            seed: alpha
            parameters:
              format: json
              tick: 60
              frames: 1
              every: 1
              snakes: 1
              start_length: 2
              food: 1
              half_width: 13
              half_height: 7
              players: 0
              inputs: []
              respawn: true
            frames:
              - tick: 60
                hash: 1c022db92a56c123
                snakes:
                  - id: 0
                    name: Sneaky Macaroni
                    skin: 7
                    player: false
                    alive: true
                    heading: 48
                    boost: false
                    length: 2
                    eaten: 0
                    kills: 0
                    deaths: 0
                    nodes:
                      - {x: -9.9785, y: 4.0407, angle: 48}
                      - {x: -10.1123, y: 3.8921, angle: 48}
                food:
                  - {x: -7.3249, y: 1.8745, weight: 1, color: 5}
                leaderboard: [0]
        image/png: {}
    SnakesScore:
      description: 'The content. By format: json is application/json.'
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Cache-Control: {$ref: '#/components/headers/Cache-Control'}
        X-Cache: {$ref: '#/components/headers/X-Cache'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/SnakesScoreReply'}
          example:
            generator: snakes/score
            version: 1
            seed: alpha
            parameters: {format: json, tick: 600, snakes: 10, start_length: 6, food: 200,
              half_width: 13, half_height: 7, players: 1, respawn: true}
            tick: 600
            hash: 1db6b340113fd31e
            players:
              - id: 0
                length: 6
                peak_length: 6
                eaten: 5
                kills: 0
                deaths: 2
                death_ticks: [108, 333]
  schemas:
    Problem:
      type: object
      description: An RFC 9457 problem.
      required: [type, title, status, detail, errors]
      properties:
        type:
          type: string
          description: Stable, for programs to tell problems apart by. Later releases may
            add more.
          examples: ['urn:seedbed:problem:invalid-request', 'urn:seedbed:problem:unauthorized',
            'urn:seedbed:problem:admin-disabled', 'urn:seedbed:problem:not-found', 'urn:seedbed:problem:method-not-allowed',
            'urn:seedbed:problem:request-timeout', 'urn:seedbed:problem:body-too-large', 'urn:seedbed:problem:url-too-long',
            'urn:seedbed:problem:cannot-be-met', 'urn:seedbed:problem:rate-limited', 'urn:seedbed:problem:headers-too-large',
            'urn:seedbed:problem:busy', 'urn:seedbed:problem:draining']
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: 'What is wrong, and how to mend it.'}
        errors:
          type: array
          description: Every parameter at fault.
          items:
            type: object
            required: [param, message]
            properties:
              param: {type: string, description: 'Its name, or in a job spec its path.'}
              message: {type: string}
      examples:
        - type: urn:seedbed:problem:invalid-request
          title: The request is not valid
          status: 400
          detail: '"room" is not a parameter of dungeon. Did you mean rooms?'
          errors:
            - {param: room, message: '"room" is not a parameter of dungeon. Did you mean rooms?'}
    Catalogue:
      type: object
      required: [generators, formats, limits]
      properties:
        generators:
          type: array
          items:
            type: object
            required: [name, route, summary, versions, formats, cached, parameters, family,
              shapes, main_parameters]
            properties:
              name: {type: string}
              route: {type: string}
              summary: {type: string}
              versions:
                type: array
                items: {type: integer}
              formats:
                type: array
                items: {type: string}
              cached: {type: boolean, description: Whether the daemon keeps its replies.}
              parameters:
                type: array
                items: {$ref: '#/components/schemas/Parameter'}
              family: {type: string, description: 'For a view, the generator that it stands
                  under. Otherwise its own name.'}
              shapes:
                type: array
                description: What it makes, such as `ground`, `tiles`, `figures` or `simulation`.
                items: {type: string}
              main_parameters:
                type: array
                description: The names of the parameters that a form should show first.
                items: {type: string}
              example_query: {type: string, description: 'A query to start from, where the
                  defaults show little. Each route of the family takes the values that it
                  has parameters for.'}
        formats:
          type: array
          items:
            type: object
            required: [name, media_type, extension]
            properties:
              name: {type: string}
              media_type: {type: string}
              extension: {type: string}
        limits:
          type: object
          description: The most that this daemon lets one request cost.
          required: [work_seconds, reply_bytes]
          properties:
            work_seconds: {type: number}
            reply_bytes: {type: integer, format: int64}
    Daily:
      type: object
      required: [name, date, seed, ends_at]
      properties:
        name: {type: string}
        date: {type: string, description: As YYYY-MM-DD.}
        seed: {type: string, pattern: '^[0-9a-f]{32}$'}
        ends_at: {type: string, description: 'The next midnight, as YYYY-MM-DDT00:00:00Z.'}
    PackList:
      type: object
      required: [packs]
      properties:
        packs:
          type: array
          items: {$ref: '#/components/schemas/Pack'}
        faults:
          type: array
          description: Only for the admin.
          items: {$ref: '#/components/schemas/PackFault'}
    Pack:
      type: object
      required: [name, id, bytes, rooms, maps, presets, pictures]
      properties:
        name: {type: string}
        id: {type: string, pattern: '^[0-9a-f]{32}$', description: The hash of its file.}
        ids:
          type: array
          description: In the list, every id of this name, the latest first.
          items: {type: string}
        latest: {type: boolean, description: 'After a PUT, whether the bare name now means
            it. A served folder comes first.'}
        bytes: {type: integer, description: Of its file.}
        rooms: {type: integer, description: How many it has.}
        maps:
          type: array
          description: Their names.
          items: {type: string}
        presets:
          type: array
          items: {$ref: '#/components/schemas/PackPreset'}
        pictures:
          type: array
          items: {$ref: '#/components/schemas/PackPicture'}
    PackPreset:
      type: object
      required: [name, generator, parameters_json]
      properties:
        name: {type: string}
        generator: {type: string, description: It works on every route of this one's family.}
        parameters_json: {type: string, description: 'Its values, as the text of a JSON object.'}
    PackPicture:
      type: object
      required: [file, url]
      properties:
        file: {type: string, description: What Tiled exports call it.}
        url: {type: string}
    PackFault:
      type: object
      required: [source, file, place, message]
      properties:
        source: {type: string, description: The pack's folder or file inside the served folder.}
        file: {type: string}
        place: {type: string, description: 'Where in the file, such as a layer or a line.'}
        message: {type: string, description: 'What is wrong, and how to mend it.'}
    Parameter:
      type: object
      required: [name, kind, required, help]
      properties:
        name: {type: string}
        kind:
          type: string
          enum: [integer, decimal, boolean, choice, text, list]
        required: {type: boolean}
        default_value: {type: string, description: As it would stand in a query.}
        follows: {type: string, description: It defaults to this other parameter's value.}
        min: {type: number, description: 'For text, in bytes; for a list, in items.'}
        max: {type: number}
        choices:
          type: array
          items: {type: string}
        unit: {type: string}
        help: {type: string}
        since: {type: integer, description: 'The first version that has it, if not all do.'}
        late: {type: boolean, description: It stays out of a reply's parameters while it has
            its default.}
        fields:
          type: array
          description: Those of a list's items.
          items: {$ref: '#/components/schemas/Parameter'}
    JobSpec:
      type: object
      properties:
        mode:
          type: string
          enum: [fill, regenerate, verify]
          description: By default, fill.
        generator: {type: string, description: 'Without tasks: only its cached rows.'}
        tasks:
          type: array
          description: Without tasks, the job covers what is cached.
          minItems: 1
          items:
            type: object
            required: [generator]
            properties:
              generator: {type: string}
              parameters: {type: object, description: The values that all of the task's items
                  share., additionalProperties: true}
              file: {type: string, description: 'For an export, a template for the items''
                  file names.'}
              vary:
                type: array
                description: The task has an item for each combination of these.
                items:
                  type: object
                  required: [name]
                  properties:
                    daily: {type: string, description: 'With the name `seed`, the daily seeds
                        of this name. `from` and `to` are then dates, or days from today.'}
                    name: {type: string}
                    values:
                      type: array
                      minItems: 1
                      items: {}
                    from: {description: 'A number, or with `daily` also a date.'}
                    to: {description: 'As `from`, and included.'}
                    step: {type: number, description: 'By default, 1.'}
    Job:
      type: object
      required: [id, state, total, done, generated, skipped, changed, failed, mode, created_at]
      properties:
        id: {type: string}
        state:
          type: string
          enum: [queued, running, done, failed, cancelled]
        total: {type: integer}
        done: {type: integer, description: 'The sum of generated, skipped and failed.'}
        generated: {type: integer}
        skipped: {type: integer}
        changed: {type: integer, description: Those of the generated that differ from the
            cache.}
        failed: {type: integer}
        mode:
          type: string
          enum: [fill, regenerate, verify]
        created_at: {type: string, format: date-time}
        finished_at: {type: string, format: date-time}
        warning: {type: string, description: There if the output outgrows the cache budget.}
        error: {type: string, description: Why the job as a whole failed.}
        findings:
          type: array
          description: The first 1,000 items that failed or changed.
          items:
            type: object
            required: [url, outcome, reason]
            properties:
              url: {type: string}
              outcome:
                type: string
                enum: [failed, changed]
              reason: {type: string}
      examples:
        - {id: 5f0c3a9e41d27b68, state: running, total: 289, done: 120, generated: 100, skipped: 20,
          changed: 0, failed: 0, mode: fill, created_at: '2026-01-01T12:00:00Z'}
    Cache:
      type: object
      required: [entries, stale, checkpoints, bytes, file_bytes, budget_bytes, generators]
      properties:
        entries: {type: integer, description: Replies in the database.}
        stale: {type: integer, description: Those of them that an upgrade has outdated.}
        checkpoints: {type: integer}
        bytes: {type: integer, format: int64, description: Of their bodies as stored.}
        file_bytes: {type: integer, format: int64, description: Of the database's pages in
            use.}
        budget_bytes: {type: integer, format: int64}
        memory_bytes: {type: integer, format: int64, description: Of the memory tier.}
        generators:
          type: array
          items:
            type: object
            required: [name, entries, stale, checkpoints, bytes]
            properties:
              name: {type: string}
              entries: {type: integer}
              stale: {type: integer}
              checkpoints: {type: integer}
              bytes: {type: integer, format: int64}
    ChestsChest:
      type: object
      description: One chest, on a cell of its own.
      required: [id, cell, position]
      properties:
        id: {type: integer, minimum: 0, description: Its index in `chests`.}
        cell: {type: integer, format: int64, minimum: 0, description: 'The number of its cell,
            counting along x, then z, then y.'}
        position: {$ref: '#/components/schemas/ChestsPosition'}
        loot: {type: string, description: A name from the `loot` parameter. Absent when that
            is empty.}
    ChestsPosition:
      type: object
      description: The centre of a chest's cell.
      required: [x, y, z]
      properties:
        x: {type: number, description: To the right.}
        y: {type: number, description: 'Up. With `ground`, the height of the terrain.'}
        z: {type: number, description: Forward.}
    CrowdFrame:
      type: object
      description: The crowd at one tick.
      required: [tick, hash, agents]
      properties:
        tick: {type: integer, minimum: 0, description: 'Steps taken so far, at 60 a second.'}
        hash: {type: string, pattern: '^[0-9a-f]{16}$', description: 'A hash of the whole
            state. It is the same however the tick was reached, and later `fire` does not
            change it.'}
        agents:
          type: array
          description: Those that have appeared, in the order of their ids.
          items: {$ref: '#/components/schemas/CrowdAgent'}
    CrowdAgent:
      type: object
      description: One agent.
      required: [id, kind, position, heading, speed, direction, jump, dive, jumps, dives,
        target, targets_reached, targets_abandoned]
      properties:
        id: {type: integer, minimum: 0, description: Its index in `agents`.}
        kind:
          type: string
          enum: [dude, teddy]
          description: Fixed when it appears.
        position: {$ref: '#/components/schemas/CrowdPosition'}
        heading: {type: number, minimum: 0, exclusiveMaximum: 360, description: 'Unity''s
            yaw, in degrees clockwise from +z.'}
        speed: {type: number, minimum: 0, maximum: 1, description: 'For the animator, from
            standing to walking at `move_speed`.'}
        direction: {type: number, minimum: -1, maximum: 1, description: 'For the animator,
            from turning hard left to turning hard right.'}
        jump: {type: boolean, description: Whether it jumps on this tick.}
        dive: {type: boolean, description: Whether it dives on this tick.}
        jumps: {type: integer, minimum: 0, description: 'Jumps so far, with any on this tick.'}
        dives: {type: integer, minimum: 0, description: 'Dives so far, with any on this tick.'}
        target: {$ref: '#/components/schemas/CrowdPosition'}
        targets_reached: {type: integer, minimum: 0, description: Targets at which it has
            stopped. The first is the place where it appeared.}
        targets_abandoned: {type: integer, minimum: 0, description: Targets that it gave up
            because agents or obstacles barred the way.}
    CrowdPosition:
      type: object
      description: A place on the ground, in metres.
      required: [x, y, z]
      properties:
        x: {type: number, description: To the right.}
        y: {type: number, description: Up. Always 0.}
        z: {type: number, description: Forward.}
    DungeonRoom:
      type: object
      description: One room, on a cell of its own.
      required: [id, type, x, y, distance, position, doors]
      properties:
        id: {type: integer, minimum: 0, description: Its index in `rooms`.}
        type:
          type: string
          enum: [start, normal, boss, treasure, shop, secret]
          description: What the room is for.
        x: {type: integer, description: Its cell's distance to the right of the start.}
        y: {type: integer, description: Its cell's distance above the start.}
        distance: {type: integer, minimum: 0, description: 'The fewest doors from the start,
            with no short cut through a secret room.'}
        position: {$ref: '#/components/schemas/DungeonPosition'}
        doors: {$ref: '#/components/schemas/DungeonSides'}
        tiles:
          type: array
          description: 'With `interiors`, the room''s tiles from its bottom left, at index
            y * room_width + x: 0 floor, 1 wall, 2 door, 3 obstacle, and outside the walls
            of a pack''s room 4 nothing.'
          items: {type: integer, minimum: 0, maximum: 4}
        entities:
          type: array
          description: With `interiors`, what stands in the room.
          items: {$ref: '#/components/schemas/DungeonEntity'}
        template: {type: string, description: 'With `interiors` and a `pack`, the name of
            the pack''s room; empty if built in.'}
        mirror_x: {type: boolean, description: 'With `template`, whether left and right are
            swapped.'}
        mirror_y: {type: boolean, description: 'With `template`, whether top and bottom are
            swapped.'}
        center: {$ref: '#/components/schemas/DungeonCenter'}
        properties:
          type: array
          description: With `template`, the properties that the designer gave the room.
          items: {$ref: '#/components/schemas/Property'}
    DungeonCenter:
      type: object
      description: With `template`, the room's middle. In the start room the player appears
        there.
      required: [x, y]
      properties:
        x: {type: integer, minimum: 1, description: Its tile from the room's left.}
        y: {type: integer, minimum: 1, description: Its tile from the room's bottom.}
    Property:
      type: object
      description: A designer's own field, from a pack.
      required: [name, type, value]
      properties:
        name: {type: string, description: Its name; a nested one is written as `outer.inner`.}
        type:
          type: string
          enum: [string, int, float, bool, color, file, object]
          description: Its type in Tiled.
        value: {type: string, description: 'Its value, as text.'}
    DungeonPosition:
      type: object
      description: Where a room lies in the world.
      required: [x, y]
      properties:
        x: {type: integer, description: The cell's x times `room_width`.}
        y: {type: integer, description: The cell's y times `room_height`.}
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
        kind:
          type: string
          enum: [open, locked, secret]
          description: How the door is passed.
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
      description: Something in a room. All but an `object` stand on a floor tile of their
        own.
      required: [kind, name, x, y, level, price, key]
      properties:
        kind:
          type: string
          enum: [monster, boss, drop, chest, stock, key, object]
          description: What sort of thing it is. Only a pack's room can have an `object`.
        name: {type: string, description: 'Which monster or item; for a chest, the item inside.'}
        x: {type: integer, minimum: 0, description: Its tile from the room's left.}
        y: {type: integer, minimum: 0, description: Its tile from the room's bottom.}
        level: {type: integer, minimum: 0, description: Of a monster or boss; otherwise 0.}
        price: {type: integer, minimum: 0, description: Of stock; otherwise 0.}
        key: {type: integer, minimum: -1, description: 'Of a key, its id; otherwise -1.'}
        cost: {type: integer, minimum: 0, description: 'With a `pack`, what a monster or boss
            takes from a budget; otherwise 0.'}
        value: {type: integer, minimum: 0, description: 'With a `pack`, what a drop is worth,
            or the listed price of an item.'}
        type: {type: string, description: 'With a `pack`, the type of the designer''s object
            that marks it; or empty.'}
        properties:
          type: array
          description: With a `pack`, the properties of that object and of its table's entry.
          items: {$ref: '#/components/schemas/Property'}
    StatsFigure:
      type: object
      description: How one figure is spread over the candidates.
      required: [name, min, p5, median, mean, p95, max, min_seed, max_seed, bins]
      properties:
        name: {type: string}
        min: {type: integer}
        p5: {type: integer, description: At least 5% of the candidates have this value or
            less.}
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
        seeds: {type: integer, minimum: 1, description: How many candidates have at least
            one.}
    DungeonMatch:
      type: object
      description: A seed and the figures of its dungeon or level. Those from `walk` on are
        there only if the search had to work them out.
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
        affordable: {type: integer, minimum: 0, description: Wares that the drops would pay
            for.}
    TerrainPlace:
      type: object
      description: Where a chunk lies, counted in chunks.
      required: [cx, cz]
      properties:
        cx: {type: integer, description: Along x.}
        cz: {type: integer, description: Along z.}
    TerrainLink:
      type: object
      description: A chunk, and where to fetch it.
      required: [cx, cz, url]
      properties:
        cx: {type: integer, description: 'Along x, counted in chunks.'}
        cz: {type: integer, description: 'Along z, counted in chunks.'}
        step: {type: integer, minimum: 1, description: The step to load it with. `terrain/window`
            gives it only with `lods`.}
        url: {type: string, pattern: '^/v1/[a-z]+\?', description: 'The path and query of
            the chunk, in `chunk_format`.'}
    GroundVector:
      type: object
      description: A position or a direction, with y up.
      required: [x, y, z]
      properties:
        x: {type: number}
        y: {type: number}
        z: {type: number}
    GroundPoint:
      type: object
      description: The ground at one place.
      required: [x, y, z, normal, biome, water]
      properties:
        x: {type: number, description: As in the request.}
        y: {type: number, description: The height on the mesh with a step of 1.}
        z: {type: number, description: As in the request.}
        normal: {$ref: '#/components/schemas/GroundVector'}
        biome: {type: string, description: The name of the nearest sample's biome.}
        water: {type: number, description: 'The level of the water, which equals `y` on dry
            ground.'}
    GroundProp:
      type: object
      description: One thing that stands on the ground.
      required: [id, layer, name, position, yaw, scale]
      properties:
        id: {type: string, pattern: '^[0-9a-f]{16}$', description: The same for this prop
            however the world is cut into chunks.}
        layer: {type: string, description: The name of its layer.}
        name: {type: string, description: 'From the layer''s `names` or `pool`, or else its
            own.'}
        position: {$ref: '#/components/schemas/GroundVector'}
        yaw: {type: number, minimum: 0, exclusiveMaximum: 360, description: 'Degrees about
            the y axis, which turn +z toward +x.'}
        scale: {type: number, description: From the layer's `min_scale` to its `max_scale`.}
    LevelTile:
      type: object
      description: One tile of a level.
      required: [x, y]
      properties:
        x: {type: integer, minimum: 0, description: Tiles from the level's left.}
        y: {type: integer, minimum: 0, description: Tiles from the level's bottom.}
    LevelRoom:
      type: object
      description: A room. Its bounds include its walls, and may overlap those of another
        room.
      required: [id, type, template, x, y, width, height, center, distance, mirror_x, mirror_y,
        properties]
      properties:
        id: {type: integer, minimum: 0, description: Its index in `rooms`.}
        type:
          type: string
          enum: [start, normal, boss, treasure, shop, secret]
          description: What the room is for.
        template: {type: string, description: 'The name of the room of the pack, or empty.'}
        x: {type: integer, minimum: 0, description: The left of its bounds.}
        y: {type: integer, minimum: 0, description: The bottom of its bounds.}
        width: {type: integer, minimum: 1, description: 'Of its bounds, in tiles.'}
        height: {type: integer, minimum: 1, description: 'Of its bounds, in tiles.'}
        center: {$ref: '#/components/schemas/LevelTile'}
        distance: {type: integer, minimum: 0, description: 'The fewest doors from the start,
            with no short cut through a secret door.'}
        mirror_x: {type: boolean, description: Whether the template's left and right are swapped.}
        mirror_y: {type: boolean, description: Whether the template's top and bottom are swapped.}
        properties:
          type: array
          description: The template's own properties.
          items: {$ref: '#/components/schemas/Property'}
    LevelDoor:
      type: object
      description: The way between two rooms, which is a door or a corridor with a door at
        each end.
      required: [a, b, kind, key, tiles]
      properties:
        a: {type: integer, minimum: 0, description: The room with the lower id.}
        b: {type: integer, minimum: 1, description: The room with the higher id.}
        kind:
          type: string
          enum: [open, locked, secret]
          description: How the door is passed.
        key: {type: integer, minimum: -1, description: 'The key that opens it, or -1.'}
        tiles:
          type: array
          description: Its door tiles, first those in the wall of `a`. Filling them closes
            the way.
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
      required: [kind, name, x, y, level, price, key, room, cost, value, type, properties]
      properties:
        kind:
          type: string
          enum: [monster, boss, drop, chest, stock, key, entrance, exit, object]
          description: What sort of thing it is. The first five never block the way, even
            if solid.
        name: {type: string, description: 'Which monster or item; for a chest, the item inside.'}
        x: {type: integer, minimum: 0, description: Its tile from the level's left.}
        y: {type: integer, minimum: 0, description: Its tile from the level's bottom.}
        level: {type: integer, minimum: 0, description: Of a monster or boss; otherwise 0.}
        price: {type: integer, minimum: 0, description: Of stock; otherwise 0.}
        key: {type: integer, minimum: -1, description: 'Of a key, its id; otherwise -1.'}
        room: {type: integer, minimum: 0, description: The id of its room.}
        cost: {type: integer, minimum: 0, description: What a monster or boss takes from a
            budget.}
        value: {type: integer, minimum: 0, description: What a drop or an item is worth.}
        type: {type: string, description: 'The designer''s own word for a marked object, or
            empty.'}
        properties:
          type: array
          description: Those of the designer's mark, then those of the pack's entry.
          items: {$ref: '#/components/schemas/Property'}
    MapEntity:
      type: object
      description: An object of a map, as it was drawn. No table fills it in.
      required: [kind, name, x, y, level, price, key, cost, value, type, properties, area]
      properties:
        kind:
          type: string
          enum: [monster, boss, drop, chest, stock, key, entrance, exit, object]
          description: What sort of thing it is; `object` for any type that Seedbed does not
            know.
        name: {type: string, description: The name that the designer gave it.}
        x: {type: integer, minimum: 0, description: The tile in the middle of its area.}
        y: {type: integer, minimum: 0, description: The tile in the middle of its area.}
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
      required: [x, y, width, height]
      properties:
        x: {type: integer, minimum: 0, description: The leftmost tile.}
        y: {type: integer, minimum: 0, description: The lowest tile.}
        width: {type: integer, minimum: 1, description: Tiles from left to right.}
        height: {type: integer, minimum: 1, description: Tiles from bottom to top.}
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
        tick: {type: integer, minimum: 0, description: Sixtieths of a second since the start.}
        hash: {type: string, pattern: '^[0-9a-f]{16}$', description: Of the game's state.
            The same however the tick was reached.}
        snakes:
          type: array
          description: Every snake, alive or dead, in the order of their ids.
          items: {$ref: '#/components/schemas/SnakesSnake'}
        food:
          type: array
          description: The pellets, each always at the same index, and then the remains of
            the dead.
          items: {$ref: '#/components/schemas/SnakesFood'}
        leaderboard:
          type: array
          description: Every snake's id, the longest first and equals by id.
          items: {type: integer, minimum: 0}
    SnakesSnake:
      type: object
      description: One snake, with its totals over all its lives.
      required: [id, name, skin, player, alive, heading, boost, length, eaten, kills, deaths,
        nodes]
      properties:
        id: {type: integer, minimum: 0, description: Its index in `snakes`.}
        name: {type: string, description: A nickname that no other snake in the game has.}
        skin: {type: integer, minimum: 0, maximum: 11, description: Which sprites to draw
            it with.}
        player: {type: boolean, description: Whether it obeys `inputs` in place of the AI.}
        alive: {type: boolean, description: False from its death until it respawns.}
        heading: {type: number, exclusiveMinimum: -180, maximum: 180, description: Degrees
            anticlockwise from +x. A dead snake keeps its last.}
        boost: {type: boolean, description: Whether it took two steps to reach this tick.}
        length: {type: integer, minimum: 0, maximum: 250, description: 'How many nodes it
            has, head included; 0 when dead.'}
        eaten: {type: integer, format: int64, minimum: 0, description: The weight of all the
            food that it has eaten.}
        kills: {type: integer, minimum: 0, description: How many snakes have died on it.}
        deaths: {type: integer, minimum: 0, description: How often it has died.}
        nodes:
          type: array
          description: Its body, from the head.
          items: {$ref: '#/components/schemas/SnakesNode'}
    SnakesNode:
      type: object
      description: A disc of radius 0.13.
      required: [x, y, angle]
      properties:
        x: {type: number, description: To the right of the arena's centre.}
        y: {type: number, description: Above the arena's centre.}
        angle: {type: number, exclusiveMinimum: -180, maximum: 180, description: 'Degrees
            anticlockwise from +x to the node before it; for a head, its heading.'}
    SnakesFood:
      type: object
      description: A pellet, or a piece of a dead snake.
      required: [x, y, weight, color]
      properties:
        x: {type: number, description: To the right of the arena's centre.}
        y: {type: number, description: Above the arena's centre.}
        weight:
          type: integer
          enum: [1, 4]
          description: 1 for a pellet and 4 for remains. Every 4 weight eaten adds a node.
        color: {type: integer, minimum: 0, maximum: 11, description: Which sprite to draw
            it with. Remains take their snake's `skin`.}
    TerrainOrigin:
      type: object
      description: The world position of a chunk's first sample.
      required: [x, z]
      properties:
        x: {type: integer, format: int64, description: The product of `cx` and `size`.}
        z: {type: integer, format: int64, description: The product of `cz` and `size`.}
    TerrainBiome:
      type: object
      description: One kind of land or water.
      required: [id, name, color]
      properties:
        id: {type: integer, minimum: 0, description: Its index in `legend`.}
        name: {type: string, description: Such as `deep_water` or `forest`.}
        color: {type: string, pattern: '^#[0-9a-f]{6}$', description: Its sRGB colour in pictures
            and meshes.}
        properties:
          type: array
          description: In `world`, those that a pack gives the biome. Absent if there are
            none.
          items: {$ref: '#/components/schemas/Property'}
    TerrainMesh:
      type: object
      description: With `mesh`, the chunk as triangles, with a vertex for each sample, then
        any skirt.
      required: [vertices, uvs, triangles]
      properties:
        vertices:
          type: array
          description: The x, y and z of each vertex, from the chunk's origin.
          items: {type: number}
        uvs:
          type: array
          description: The u and v of each vertex, which rise with x and z.
          items: {type: number, minimum: 0, maximum: 1}
        triangles:
          type: array
          description: Three vertices for each triangle, clockwise from above on Unity's axes.
          items: {type: integer, minimum: 0}
        normals:
          type: array
          description: With `skirt` and `normals`, the x, y and z of a unit vector for each
            vertex.
          items: {type: number, minimum: -1, maximum: 1}
    WalkingBounds:
      type: object
      description: The rectangle round the floor, in tiles.
      required: [x, z, width, depth]
      properties:
        x: {type: integer, description: Its left edge.}
        z: {type: integer, description: Its near edge.}
        width: {type: integer, minimum: 1}
        depth: {type: integer, minimum: 1}
    WalkingGoal:
      type: object
      description: A rectangle of tiles that agents walk to.
      required: [source, name, x, z, width, depth]
      properties:
        source: {type: integer, minimum: -1, description: 'Its index in the request''s `goals`,
            or -1 if it is not from there.'}
        name: {type: string, description: 'Its own name, or that of what it marks. May be
            empty.'}
        x: {type: integer, description: Its left edge.}
        z: {type: integer, description: Its near edge.}
        width: {type: integer, minimum: 1}
        depth: {type: integer, minimum: 1}
    WalkingFrame:
      type: object
      description: The crowd at one tick.
      required: [tick, hash, agents]
      properties:
        tick: {type: integer, minimum: 0, description: 'Steps taken so far, at 60 a second.'}
        hash: {type: string, pattern: '^[0-9a-f]{16}$', description: A hash of the whole state.
            It is the same however the tick was reached.}
        agents:
          type: array
          description: Those that are on the floor, in the order of their ids.
          items: {$ref: '#/components/schemas/WalkingAgent'}
    WalkingAgent:
      type: object
      description: One agent. It has every field of an agent of `crowd`.
      required: [id, kind, position, heading, speed, direction, jump, dive, jumps, dives,
        target, targets_reached, targets_abandoned, goal, activity]
      properties:
        id: {type: integer, minimum: 0, description: It stays the same for the whole game.}
        kind: {type: string, description: 'A name from `kinds`, or `dude`.'}
        position: {$ref: '#/components/schemas/CrowdPosition'}
        heading: {type: number, minimum: 0, exclusiveMaximum: 360, description: 'Unity''s
            yaw, in degrees clockwise from +z.'}
        speed: {type: number, minimum: 0, maximum: 1, description: 'For the animator, from
            standing to the speed of its kind.'}
        direction: {type: number, minimum: -1, maximum: 1, description: 'For the animator,
            from turning hard left to turning hard right.'}
        jump: {type: boolean, description: Always false.}
        dive: {type: boolean, description: Always false.}
        jumps: {type: integer, description: Always 0.}
        dives: {type: integer, description: Always 0.}
        target: {$ref: '#/components/schemas/CrowdPosition'}
        targets_reached: {type: integer, minimum: 0, description: The goals that it has reached.}
        targets_abandoned: {type: integer, description: Always 0.}
        goal: {type: integer, minimum: -1, description: 'An index into the reply''s `goals`,
            or -1 before its first.'}
        activity:
          type: string
          enum: [dwelling, waiting, walking]
          description: An agent that waits has a goal, and stands until there is room on the
            way.
    WorldSpawn:
      type: object
      description: Dry, level ground inland and outside towns, on which to start. It is at
        the origin.
      required: [x, y, z]
      properties:
        x: {type: number, description: East.}
        y: {type: number, description: The ground's height.}
        z: {type: number, description: North.}
    WorldArea:
      type: object
      description: The area that was searched, in whole units. Both ends are included.
      required: [min_x, min_z, max_x, max_z]
      properties:
        min_x: {type: integer, format: int64, description: The west edge.}
        min_z: {type: integer, format: int64, description: The south edge.}
        max_x: {type: integer, format: int64, description: The east edge.}
        max_z: {type: integer, format: int64, description: The north edge.}
    WorldLandmass:
      type: object
      description: A landmass, with bounds that hold its coast and its islets.
      required: [id, min_x, min_z, max_x, max_z]
      properties:
        id: {$ref: '#/components/schemas/WorldId'}
        min_x: {type: integer, format: int64, description: The west edge.}
        min_z: {type: integer, format: int64, description: The south edge.}
        max_x: {type: integer, format: int64, description: The east edge.}
        max_z: {type: integer, format: int64, description: The north edge.}
    WorldId: {type: string, pattern: '^[0-9a-f]{16}$', description: 'A feature has one id
        in every request, and no other feature of its world has it.'}
    WorldPlace:
      type: object
      description: A town or a lake.
      required: [id, x, y, z, radius]
      properties:
        id: {$ref: '#/components/schemas/WorldId'}
        x: {type: number, description: 'East, of a town''s centre or of a deep place in a
            lake.'}
        y: {type: number, description: 'The height of a town''s ground, or of a lake''s water.'}
        z: {type: number, description: North.}
        radius: {type: number, minimum: 0, description: In units.}
    WorldRiver:
      type: object
      description: A river from its source to its mouth. It runs on through any lake.
      required: [id, joins, points]
      properties:
        id: {$ref: '#/components/schemas/WorldId'}
        joins: {type: string, description: The id of the river that it ends in. It is empty
            if it ends in the sea.}
        points:
          type: array
          description: Its middle, downstream.
          items: {$ref: '#/components/schemas/WorldRiverPoint'}
    WorldRiverPoint:
      type: object
      description: A point in the middle of a river.
      required: [x, y, z, width]
      properties:
        x: {type: number, description: East.}
        y: {type: number, minimum: 0, description: The water's level.}
        z: {type: number, description: North.}
        width: {type: number, minimum: 0, description: From bank to bank.}
    WorldRoad:
      type: object
      description: A road. Each end is the centre of a town, or a point of another road.
      required: [id, points]
      properties:
        id: {$ref: '#/components/schemas/WorldId'}
        points:
          type: array
          description: Its middle.
          items: {$ref: '#/components/schemas/WorldRoadPoint'}
    WorldRoadPoint:
      type: object
      description: A point in the middle of a road.
      required: [x, y, z, width, bridge]
      properties:
        x: {type: number, description: East.}
        y: {type: number, description: The height of the road's surface.}
        z: {type: number, description: North.}
        width: {type: number, minimum: 0, description: From edge to edge.}
        bridge: {type: boolean, description: 'The road crosses water from here to its next
            point, and needs a bridge.'}
    DungeonRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 10000, description: 'Rooms before the
            boss, treasure and secret rooms are added. Default: 12.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 284, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 9999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 282, description: 'Rooms to add
            behind secret doors. Default: 0.'}
        locks: {type: integer, minimum: 0, maximum: 10000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        layout:
          type: string
          enum: [walk, branching]
          description: 'A random walk with loops, or a tree with many dead ends. Default:
            walk.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        room_width: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s width,
            walls included; 5 to 256 with interiors (tiles). Default: 18.'}
        room_height: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s height,
            walls included; 5 to 256 with interiors (tiles). Default: 8.'}
        interiors: {type: boolean, description: 'Give each room its tiles and entities; tmx
            and tmj always have them. Default: false.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Adds to a tmx or tmj what this engine''s importer needs. Default:
            none.'
        format:
          type: string
          enum: [json, png, txt, tmx, tmj]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    DungeonReply:
      type: object
      required: [generator, version, seed, parameters, start, boss, rooms, doors, keys]
      properties:
        generator: {type: string, const: dungeon}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [rooms, treasure_rooms, shops, secret_rooms, locks, layout, floor, room_width,
            room_height, interiors, format]
          properties:
            rooms: {type: integer, minimum: 1, maximum: 10000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 284}
            shops: {type: integer, minimum: 0, maximum: 9999}
            secret_rooms: {type: integer, minimum: 0, maximum: 282}
            locks: {type: integer, minimum: 0, maximum: 10000}
            layout:
              type: string
              enum: [walk, branching]
            floor: {type: integer, minimum: 1, maximum: 10000}
            room_width: {type: integer, minimum: 1, maximum: 4096}
            room_height: {type: integer, minimum: 1, maximum: 4096}
            interiors: {type: boolean}
            pack: {type: string, minLength: 0, maxLength: 129}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json, png, txt, tmx, tmj]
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
          description: One key for each of `locks`, in the only order in which they can be
            found.
          items: {$ref: '#/components/schemas/DungeonKey'}
    DungeonSearchRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 10000, description: 'Rooms before the
            boss, treasure and secret rooms are added. Default: 12.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 284, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 9999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 282, description: 'Rooms to add
            behind secret doors. Default: 0.'}
        locks: {type: integer, minimum: 0, maximum: 10000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        layout:
          type: string
          enum: [walk, branching]
          description: 'A random walk with loops, or a tree with many dead ends. Default:
            walk.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, description: 'The
            number of the first candidate; candidate i has the seed SEED-i. Default: 0.'}
        tries: {type: integer, minimum: 1, maximum: 10000000, description: 'The most candidates
            to try. Default: 100000.'}
        limit: {type: integer, minimum: 1, maximum: 10000, description: 'The search stops
            at this many matches. Default: 10.'}
        min_boss_distance: {type: integer, minimum: 0, maximum: 20000, description: 'Lower
            bound on the distance from the start to the boss (doors). Default: 0.'}
        max_boss_distance: {type: integer, minimum: 0, maximum: 20000, description: 'Upper
            bound on the distance from the start to the boss (doors). Default: 20000.'}
        min_dead_ends: {type: integer, minimum: 0, maximum: 20000, description: 'Lower bound
            on the number of rooms with one door. Default: 0.'}
        max_dead_ends: {type: integer, minimum: 0, maximum: 20000, description: 'Upper bound
            on the number of rooms with one door. Default: 20000.'}
        min_loops: {type: integer, minimum: 0, maximum: 20000, description: 'Lower bound on
            the number of loops, which is doors - rooms + 1. Default: 0.'}
        max_loops: {type: integer, minimum: 0, maximum: 20000, description: 'Upper bound on
            the number of loops, which is doors - rooms + 1. Default: 20000.'}
        min_width: {type: integer, minimum: 0, maximum: 20000, description: 'Lower bound on
            the floor''s width (cells). Default: 0.'}
        max_width: {type: integer, minimum: 0, maximum: 20000, description: 'Upper bound on
            the floor''s width (cells). Default: 20000.'}
        min_height: {type: integer, minimum: 0, maximum: 20000, description: 'Lower bound
            on the floor''s height (cells). Default: 0.'}
        max_height: {type: integer, minimum: 0, maximum: 20000, description: 'Upper bound
            on the floor''s height (cells). Default: 20000.'}
        min_walk: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower bound
            on the walk to the boss, keys fetched (doors). Default: 0.'}
        max_walk: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper bound
            on the walk to the boss, keys fetched (doors). Default: 2147483647.'}
        min_monsters: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the number of monsters. Default: 0.'}
        max_monsters: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the number of monsters. Default: 2147483647.'}
        min_monster_cost: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the monsters'' summed cost. Default: 0.'}
        max_monster_cost: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the monsters'' summed cost. Default: 2147483647.'}
        min_drop_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on what the drops are worth. Default: 0.'}
        max_drop_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on what the drops are worth. Default: 2147483647.'}
        min_loot_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on what the drops and the chests'' items are worth. Default: 0.'}
        max_loot_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on what the drops and the chests'' items are worth. Default: 2147483647.'}
        min_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the lowest price in a shop. Default: 0.'}
        max_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the lowest price in a shop. Default: 2147483647.'}
        min_affordable: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the number of items for sale that cost no more than the drops are worth.
            Default: 0.'}
        max_affordable: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the number of items for sale that cost no more than the drops are worth.
            Default: 2147483647.'}
        room_width: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s width,
            walls included; 5 to 256 with interiors (tiles). Default: 18.'}
        room_height: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s height,
            walls included; 5 to 256 with interiors (tiles). Default: 8.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    DungeonSearchReply:
      type: object
      required: [generator, version, seed, parameters, matches, next]
      properties:
        generator: {type: string, const: dungeon/search}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [rooms, treasure_rooms, shops, secret_rooms, locks, layout, floor, from,
            tries, limit, min_boss_distance, max_boss_distance, min_dead_ends, max_dead_ends,
            min_loops, max_loops, min_width, max_width, min_height, max_height, format]
          properties:
            rooms: {type: integer, minimum: 1, maximum: 10000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 284}
            shops: {type: integer, minimum: 0, maximum: 9999}
            secret_rooms: {type: integer, minimum: 0, maximum: 282}
            locks: {type: integer, minimum: 0, maximum: 10000}
            layout:
              type: string
              enum: [walk, branching]
            floor: {type: integer, minimum: 1, maximum: 10000}
            from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000}
            tries: {type: integer, minimum: 1, maximum: 10000000}
            limit: {type: integer, minimum: 1, maximum: 10000}
            min_boss_distance: {type: integer, minimum: 0, maximum: 20000}
            max_boss_distance: {type: integer, minimum: 0, maximum: 20000}
            min_dead_ends: {type: integer, minimum: 0, maximum: 20000}
            max_dead_ends: {type: integer, minimum: 0, maximum: 20000}
            min_loops: {type: integer, minimum: 0, maximum: 20000}
            max_loops: {type: integer, minimum: 0, maximum: 20000}
            min_width: {type: integer, minimum: 0, maximum: 20000}
            max_width: {type: integer, minimum: 0, maximum: 20000}
            min_height: {type: integer, minimum: 0, maximum: 20000}
            max_height: {type: integer, minimum: 0, maximum: 20000}
            min_walk: {type: integer, minimum: 0, maximum: 2147483647}
            max_walk: {type: integer, minimum: 0, maximum: 2147483647}
            min_monsters: {type: integer, minimum: 0, maximum: 2147483647}
            max_monsters: {type: integer, minimum: 0, maximum: 2147483647}
            min_monster_cost: {type: integer, minimum: 0, maximum: 2147483647}
            max_monster_cost: {type: integer, minimum: 0, maximum: 2147483647}
            min_drop_value: {type: integer, minimum: 0, maximum: 2147483647}
            max_drop_value: {type: integer, minimum: 0, maximum: 2147483647}
            min_loot_value: {type: integer, minimum: 0, maximum: 2147483647}
            max_loot_value: {type: integer, minimum: 0, maximum: 2147483647}
            min_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647}
            max_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647}
            min_affordable: {type: integer, minimum: 0, maximum: 2147483647}
            max_affordable: {type: integer, minimum: 0, maximum: 2147483647}
            room_width: {type: integer, minimum: 1, maximum: 4096}
            room_height: {type: integer, minimum: 1, maximum: 4096}
            pack: {type: string, minLength: 0, maxLength: 129}
            format:
              type: string
              enum: [json]
        matches:
          type: array
          description: The candidates within every bound, in the order of their numbers.
          items: {$ref: '#/components/schemas/DungeonMatch'}
        next: {type: integer, format: int64, minimum: 1, description: The first number not
            tried. Pass it as `from` to go on.}
    DungeonStatsRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 10000, description: 'Rooms before the
            boss, treasure and secret rooms are added. Default: 12.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 284, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 9999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 282, description: 'Rooms to add
            behind secret doors. Default: 0.'}
        locks: {type: integer, minimum: 0, maximum: 10000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        layout:
          type: string
          enum: [walk, branching]
          description: 'A random walk with loops, or a tree with many dead ends. Default:
            walk.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        room_width: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s width,
            walls included; 5 to 256 with interiors (tiles). Default: 18.'}
        room_height: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s height,
            walls included; 5 to 256 with interiors (tiles). Default: 8.'}
        interiors: {type: boolean, description: 'Give each room its tiles and entities; tmx
            and tmj always have them. Default: false.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, description: 'The
            number of the first candidate; candidate i has the seed SEED-i. Default: 0.'}
        count: {type: integer, minimum: 1, maximum: 1000000, description: 'How many candidates
            to count. Default: 1000.'}
        format:
          type: string
          enum: [json, png, csv]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    DungeonStatsReply:
      type: object
      required: [generator, version, seed, parameters, count, figures, monsters, bosses, items,
        drops]
      properties:
        generator: {type: string, const: dungeon/stats}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [rooms, treasure_rooms, shops, secret_rooms, locks, layout, floor, room_width,
            room_height, interiors, from, count, format]
          properties:
            rooms: {type: integer, minimum: 1, maximum: 10000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 284}
            shops: {type: integer, minimum: 0, maximum: 9999}
            secret_rooms: {type: integer, minimum: 0, maximum: 282}
            locks: {type: integer, minimum: 0, maximum: 10000}
            layout:
              type: string
              enum: [walk, branching]
            floor: {type: integer, minimum: 1, maximum: 10000}
            room_width: {type: integer, minimum: 1, maximum: 4096}
            room_height: {type: integer, minimum: 1, maximum: 4096}
            interiors: {type: boolean}
            pack: {type: string, minLength: 0, maxLength: 129}
            from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000}
            count: {type: integer, minimum: 1, maximum: 1000000}
            format:
              type: string
              enum: [json, png, csv]
        count: {type: integer, minimum: 1, description: How many candidates were counted.}
        figures:
          type: array
          items: {$ref: '#/components/schemas/StatsFigure'}
        monsters:
          type: array
          description: Those that appeared, the most frequent first. So are the three lists
            below.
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
    DungeonCrowdRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 10000, description: 'Rooms before the
            boss, treasure and secret rooms are added. Default: 12.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 284, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 9999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 282, description: 'Rooms to add
            behind secret doors. Default: 0.'}
        locks: {type: integer, minimum: 0, maximum: 10000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        layout:
          type: string
          enum: [walk, branching]
          description: 'A random walk with loops, or a tree with many dead ends. Default:
            walk.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        room_width: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s width,
            walls included; 5 to 256 with interiors (tiles). Default: 18.'}
        room_height: {type: integer, minimum: 1, maximum: 4096, description: 'A room''s height,
            walls included; 5 to 256 with interiors (tiles). Default: 8.'}
        interiors: {type: boolean, description: 'Give each room its tiles and entities; tmx
            and tmj always have them. Default: false.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        view_version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition
            of the crowd''s rules to use. Default: 1.'}
        variant: {type: string, minLength: 0, maxLength: 256, description: Any text. Each
            gives another crowd on the same floor. 0 to 256 bytes of UTF-8.}
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: 'The first tick
            returned, at 60 a second (ticks). Default: 600.'}
        frames: {type: integer, minimum: 1, maximum: 10000, description: 'How many ticks are
            returned. Default: 1.'}
        every: {type: integer, minimum: 1, maximum: 2000000000, description: 'From one returned
            tick to the next (ticks). Default: 1.'}
        agents: {type: integer, minimum: 1, maximum: 100000, description: 'How many agents
            appear in all. Default: 30.'}
        spawn_interval: {type: number, minimum: 0, maximum: 3600, description: 'From one agent''s
            appearance to the next; with 0 all appear at tick 0 (s). Default: 0.'}
        respawn: {type: boolean, description: 'Whether an agent that has left appears again
            at a spawn. Default: false.'}
        move_speed: {type: number, minimum: 0.3, maximum: 8, description: 'How fast an agent
            walks; a tile is one metre wide (m/s). Default: 1.4.'}
        radius: {type: number, minimum: 0.1, maximum: 0.45, description: 'Of an agent''s body;
            up to 0.25, two can pass in a door of one tile (m). Default: 0.25.'}
        dwell: {type: number, minimum: 0, maximum: 3600, description: 'How long an agent stays
            at a goal, on average (s). Default: 2.'}
        shut:
          type: string
          enum: [none, locked, secret, both]
          description: 'Which doors are shut: none, the locked ones, the secret ones, or both.
            Default: none.'
        kinds:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/DungeonCrowdKindsItem'}
          description: 'The kinds of agent; without any, all are dudes. Default: [].'
        spawns:
          type: array
          maxItems: 256
          items: {$ref: '#/components/schemas/DungeonCrowdSpawnsItem'}
          description: 'Where agents appear; without any, at a map''s spawn objects or anywhere.
            Default: [].'
        goals:
          type: array
          maxItems: 256
          items: {$ref: '#/components/schemas/DungeonCrowdGoalsItem'}
          description: 'Where agents go; without any, to a map''s goal objects or anywhere.
            Default: [].'
        save: {type: boolean, description: 'Add the last frame''s state to the reply, so that
            a later request can start there. Default: false.'}
        state: {type: string, minLength: 0, maxLength: 4000000, description: A state from
            an earlier reply to start from; tick still counts from 0. 0 to 4000000 bytes of
            UTF-8.}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    DungeonCrowdReply:
      type: object
      required: [generator, version, seed, parameters, bounds, goals, goals_left_out, spawns_left_out,
        frames]
      properties:
        generator: {type: string, const: dungeon/crowd}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [rooms, treasure_rooms, shops, secret_rooms, locks, layout, floor, room_width,
            room_height, interiors, view_version, variant, tick, frames, every, agents, spawn_interval,
            respawn, move_speed, radius, dwell, shut, kinds, spawns, goals, format]
          properties:
            rooms: {type: integer, minimum: 1, maximum: 10000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 284}
            shops: {type: integer, minimum: 0, maximum: 9999}
            secret_rooms: {type: integer, minimum: 0, maximum: 282}
            locks: {type: integer, minimum: 0, maximum: 10000}
            layout:
              type: string
              enum: [walk, branching]
            floor: {type: integer, minimum: 1, maximum: 10000}
            room_width: {type: integer, minimum: 1, maximum: 4096}
            room_height: {type: integer, minimum: 1, maximum: 4096}
            interiors: {type: boolean}
            pack: {type: string, minLength: 0, maxLength: 129}
            view_version: {type: integer, minimum: 1, maximum: 1}
            variant: {type: string, minLength: 0, maxLength: 256}
            tick: {type: integer, minimum: 0, maximum: 2000000000}
            frames: {type: integer, minimum: 1, maximum: 10000}
            every: {type: integer, minimum: 1, maximum: 2000000000}
            agents: {type: integer, minimum: 1, maximum: 100000}
            spawn_interval: {type: number, minimum: 0, maximum: 3600}
            respawn: {type: boolean}
            move_speed: {type: number, minimum: 0.3, maximum: 8}
            radius: {type: number, minimum: 0.1, maximum: 0.45}
            dwell: {type: number, minimum: 0, maximum: 3600}
            shut:
              type: string
              enum: [none, locked, secret, both]
            kinds:
              type: array
              maxItems: 16
              items: {$ref: '#/components/schemas/DungeonCrowdKindsItem'}
            spawns:
              type: array
              maxItems: 256
              items: {$ref: '#/components/schemas/DungeonCrowdSpawnsItem'}
            goals:
              type: array
              maxItems: 256
              items: {$ref: '#/components/schemas/DungeonCrowdGoalsItem'}
            save: {type: boolean}
            state: {type: string, minLength: 0, maxLength: 4000000}
            format:
              type: string
              enum: [json, png]
        bounds: {$ref: '#/components/schemas/WalkingBounds'}
        goals:
          type: array
          description: The goals as they turned out on this floor. A mark can give several.
          items: {$ref: '#/components/schemas/WalkingGoal'}
        goals_left_out:
          type: array
          description: The indices of the request's `goals` that this seed's floor has no
            use for.
          items: {type: integer, minimum: 0}
        spawns_left_out:
          type: array
          description: The same for the request's `spawns`.
          items: {type: integer, minimum: 0}
        frames:
          type: array
          description: The ticks `tick`, `tick + every` and so on, `frames` in all.
          items: {$ref: '#/components/schemas/WalkingFrame'}
        state: {type: string, pattern: '^[A-Za-z0-9_-]+$', description: 'With `save`, the
            last frame''s state. Send it back as `state` to go on.'}
    DungeonCrowdKindsItem:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: 'What frames, spawns
            and goals call it. 1 to 64 bytes of UTF-8.'}
        share: {type: number, minimum: 0, maximum: 1000000, description: 'Its part of the
            agents, in proportion to the other shares. Default: 1.'}
        speed: {type: number, minimum: 0, maximum: 8, description: 'From 0.3 up, or 0 for
            move_speed (m/s). Default: 0.'}
        radius: {type: number, minimum: 0, maximum: 0.45, description: 'From 0.1 up, or 0
            for the crowd''s radius (m). Default: 0.'}
    DungeonCrowdSpawnsItem:
      type: object
      required: []
      properties:
        mark: {type: string, minLength: 0, maxLength: 256, description: 'In place of x and
            z: every room or object that has this kind or name. 0 to 256 bytes of UTF-8.'}
        x: {type: number, minimum: -100000, maximum: 100000, description: 'An x in its bottom
            left tile (m). Default: 0.'}
        z: {type: number, minimum: -100000, maximum: 100000, description: 'A z in its bottom
            left tile (m). Default: 0.'}
        width: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along x (tiles).
            Default: 1.'}
        depth: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along z (tiles).
            Default: 1.'}
        weight: {type: number, minimum: 0.001, maximum: 1000000, description: 'How often it
            is picked, in proportion to the other weights. Default: 1.'}
        kind: {type: string, minLength: 0, maxLength: 64, description: The only kind of agent
            that uses it; empty for all. 0 to 64 bytes of UTF-8.}
    DungeonCrowdGoalsItem:
      type: object
      required: []
      properties:
        name: {type: string, minLength: 0, maxLength: 64, description: What the reply and
            any refusal call it. 0 to 64 bytes of UTF-8.}
        mark: {type: string, minLength: 0, maxLength: 256, description: 'In place of x and
            z: every room or object that has this kind or name. 0 to 256 bytes of UTF-8.'}
        x: {type: number, minimum: -100000, maximum: 100000, description: 'An x in its bottom
            left tile (m). Default: 0.'}
        z: {type: number, minimum: -100000, maximum: 100000, description: 'A z in its bottom
            left tile (m). Default: 0.'}
        width: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along x (tiles).
            Default: 1.'}
        depth: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along z (tiles).
            Default: 1.'}
        weight: {type: number, minimum: 0.001, maximum: 1000000, description: 'How often it
            is picked, in proportion to the other weights. Default: 1.'}
        kind: {type: string, minLength: 0, maxLength: 64, description: The only kind of agent
            that uses it; empty for all. 0 to 64 bytes of UTF-8.}
        dwell: {type: number, minimum: -1, maximum: 3600, description: 'How long an agent
            stays here, on average; -1 for the crowd''s dwell (s). Default: -1.'}
        leave: {type: number, minimum: 0, maximum: 1, description: 'The chance that an agent
            then leaves the floor. Default: 0.'}
    LevelRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        style:
          type: string
          enum: [rooms, caves, pack]
          description: 'Built rooms, caves, or the rooms of your pack. Default: rooms.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 2000, description: 'Rooms before the boss,
            treasure and secret rooms are added. Default: 12.'}
        loops: {type: integer, minimum: -1, maximum: 1911, description: 'Extra connections,
            each of which makes a loop; -1 gives one for every six rooms. Default: -1.'}
        locks: {type: integer, minimum: 0, maximum: 2000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 1999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Rooms to add,
            each behind one secret door. Default: 0.'}
        nodes:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/LevelNodesItem'}
          description: 'The rooms of your own graph, the start first; they replace the six
            counts above. Default: [].'
        edges:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/LevelEdgesItem'}
          description: 'The connections of your own graph. Default: [].'
        corridor_width: {type: integer, minimum: 0, maximum: 4, description: 'The width of
            corridors and doors; with 0, the style chooses (tiles). Default: 0.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Adds to a tmx or tmj what this engine''s importer needs. Default:
            none.'
        format:
          type: string
          enum: [json, png, txt, tmx, tmj]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    LevelReply:
      type: object
      required: [generator, version, seed, parameters, width, height, fallback, start, boss,
        entrance, exit, rooms, doors, keys, entities, tiles]
      properties:
        generator: {type: string, const: level}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [style, floor, rooms, loops, locks, treasure_rooms, shops, secret_rooms,
            nodes, edges, corridor_width, format]
          properties:
            style:
              type: string
              enum: [rooms, caves, pack]
            floor: {type: integer, minimum: 1, maximum: 10000}
            rooms: {type: integer, minimum: 1, maximum: 2000}
            loops: {type: integer, minimum: -1, maximum: 1911}
            locks: {type: integer, minimum: 0, maximum: 2000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 178}
            shops: {type: integer, minimum: 0, maximum: 1999}
            secret_rooms: {type: integer, minimum: 0, maximum: 178}
            nodes:
              type: array
              maxItems: 128
              items: {$ref: '#/components/schemas/LevelNodesItem'}
            edges:
              type: array
              maxItems: 512
              items: {$ref: '#/components/schemas/LevelEdgesItem'}
            corridor_width: {type: integer, minimum: 0, maximum: 4}
            pack: {type: string, minLength: 0, maxLength: 129}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json, png, txt, tmx, tmj]
        width: {type: integer, minimum: 3, description: Tiles from left to right.}
        height: {type: integer, minimum: 3, description: Tiles from bottom to top.}
        fallback: {type: boolean, description: 'True if the search found no layout, so that
            this is the plain one. It keeps every rule, but its corridors may be long.'}
        start: {type: integer, minimum: 0, description: The id of the start room.}
        boss: {type: integer, minimum: -1, description: 'The id of the farthest boss room,
            or -1 if your graph has none.'}
        entrance: {$ref: '#/components/schemas/LevelTile'}
        exit: {$ref: '#/components/schemas/LevelTile'}
        rooms:
          type: array
          description: One for each of `nodes`. Without those, the `rooms`, then the boss,
            treasure and secret rooms.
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
          description: 'The tiles from the bottom left, at index y * width + x: 0 floor, 1
            wall, 2 door, 3 obstacle, 4 nothing.'
          items: {type: integer, minimum: 0, maximum: 4}
    LevelNodesItem:
      type: object
      required: []
      properties:
        type:
          type: string
          enum: [start, normal, boss, treasure, shop, secret]
          description: 'What the room is for; the first node is always the start. Default:
            normal.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that lies here,
            or -1. Default: -1.'}
    LevelEdgesItem:
      type: object
      required: [a, b]
      properties:
        a: {type: integer, minimum: 0, maximum: 127, description: The index of one node.}
        b: {type: integer, minimum: 0, maximum: 127, description: The index of the other.}
        kind:
          type: string
          enum: [open, locked, secret]
          description: 'What kind of door it has. Default: open.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that opens
            it if it is locked, and otherwise -1. Default: -1.'}
    LevelCrowdRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        style:
          type: string
          enum: [rooms, caves, pack]
          description: 'Built rooms, caves, or the rooms of your pack. Default: rooms.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 2000, description: 'Rooms before the boss,
            treasure and secret rooms are added. Default: 12.'}
        loops: {type: integer, minimum: -1, maximum: 1911, description: 'Extra connections,
            each of which makes a loop; -1 gives one for every six rooms. Default: -1.'}
        locks: {type: integer, minimum: 0, maximum: 2000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 1999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Rooms to add,
            each behind one secret door. Default: 0.'}
        nodes:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/LevelCrowdNodesItem'}
          description: 'The rooms of your own graph, the start first; they replace the six
            counts above. Default: [].'
        edges:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/LevelCrowdEdgesItem'}
          description: 'The connections of your own graph. Default: [].'
        corridor_width: {type: integer, minimum: 0, maximum: 4, description: 'The width of
            corridors and doors; with 0, the style chooses (tiles). Default: 0.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        view_version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition
            of the crowd''s rules to use. Default: 1.'}
        variant: {type: string, minLength: 0, maxLength: 256, description: Any text. Each
            gives another crowd on the same floor. 0 to 256 bytes of UTF-8.}
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: 'The first tick
            returned, at 60 a second (ticks). Default: 600.'}
        frames: {type: integer, minimum: 1, maximum: 10000, description: 'How many ticks are
            returned. Default: 1.'}
        every: {type: integer, minimum: 1, maximum: 2000000000, description: 'From one returned
            tick to the next (ticks). Default: 1.'}
        agents: {type: integer, minimum: 1, maximum: 100000, description: 'How many agents
            appear in all. Default: 30.'}
        spawn_interval: {type: number, minimum: 0, maximum: 3600, description: 'From one agent''s
            appearance to the next; with 0 all appear at tick 0 (s). Default: 0.'}
        respawn: {type: boolean, description: 'Whether an agent that has left appears again
            at a spawn. Default: false.'}
        move_speed: {type: number, minimum: 0.3, maximum: 8, description: 'How fast an agent
            walks; a tile is one metre wide (m/s). Default: 1.4.'}
        radius: {type: number, minimum: 0.1, maximum: 0.45, description: 'Of an agent''s body;
            up to 0.25, two can pass in a door of one tile (m). Default: 0.25.'}
        dwell: {type: number, minimum: 0, maximum: 3600, description: 'How long an agent stays
            at a goal, on average (s). Default: 2.'}
        shut:
          type: string
          enum: [none, locked, secret, both]
          description: 'Which doors are shut: none, the locked ones, the secret ones, or both.
            Default: none.'
        kinds:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/LevelCrowdKindsItem'}
          description: 'The kinds of agent; without any, all are dudes. Default: [].'
        spawns:
          type: array
          maxItems: 256
          items: {$ref: '#/components/schemas/LevelCrowdSpawnsItem'}
          description: 'Where agents appear; without any, at a map''s spawn objects or anywhere.
            Default: [].'
        goals:
          type: array
          maxItems: 256
          items: {$ref: '#/components/schemas/LevelCrowdGoalsItem'}
          description: 'Where agents go; without any, to a map''s goal objects or anywhere.
            Default: [].'
        save: {type: boolean, description: 'Add the last frame''s state to the reply, so that
            a later request can start there. Default: false.'}
        state: {type: string, minLength: 0, maxLength: 4000000, description: A state from
            an earlier reply to start from; tick still counts from 0. 0 to 4000000 bytes of
            UTF-8.}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    LevelCrowdReply:
      type: object
      required: [generator, version, seed, parameters, bounds, goals, goals_left_out, spawns_left_out,
        frames]
      properties:
        generator: {type: string, const: level/crowd}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [style, floor, rooms, loops, locks, treasure_rooms, shops, secret_rooms,
            nodes, edges, corridor_width, view_version, variant, tick, frames, every, agents,
            spawn_interval, respawn, move_speed, radius, dwell, shut, kinds, spawns, goals,
            format]
          properties:
            style:
              type: string
              enum: [rooms, caves, pack]
            floor: {type: integer, minimum: 1, maximum: 10000}
            rooms: {type: integer, minimum: 1, maximum: 2000}
            loops: {type: integer, minimum: -1, maximum: 1911}
            locks: {type: integer, minimum: 0, maximum: 2000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 178}
            shops: {type: integer, minimum: 0, maximum: 1999}
            secret_rooms: {type: integer, minimum: 0, maximum: 178}
            nodes:
              type: array
              maxItems: 128
              items: {$ref: '#/components/schemas/LevelCrowdNodesItem'}
            edges:
              type: array
              maxItems: 512
              items: {$ref: '#/components/schemas/LevelCrowdEdgesItem'}
            corridor_width: {type: integer, minimum: 0, maximum: 4}
            pack: {type: string, minLength: 0, maxLength: 129}
            view_version: {type: integer, minimum: 1, maximum: 1}
            variant: {type: string, minLength: 0, maxLength: 256}
            tick: {type: integer, minimum: 0, maximum: 2000000000}
            frames: {type: integer, minimum: 1, maximum: 10000}
            every: {type: integer, minimum: 1, maximum: 2000000000}
            agents: {type: integer, minimum: 1, maximum: 100000}
            spawn_interval: {type: number, minimum: 0, maximum: 3600}
            respawn: {type: boolean}
            move_speed: {type: number, minimum: 0.3, maximum: 8}
            radius: {type: number, minimum: 0.1, maximum: 0.45}
            dwell: {type: number, minimum: 0, maximum: 3600}
            shut:
              type: string
              enum: [none, locked, secret, both]
            kinds:
              type: array
              maxItems: 16
              items: {$ref: '#/components/schemas/LevelCrowdKindsItem'}
            spawns:
              type: array
              maxItems: 256
              items: {$ref: '#/components/schemas/LevelCrowdSpawnsItem'}
            goals:
              type: array
              maxItems: 256
              items: {$ref: '#/components/schemas/LevelCrowdGoalsItem'}
            save: {type: boolean}
            state: {type: string, minLength: 0, maxLength: 4000000}
            format:
              type: string
              enum: [json, png]
        bounds: {$ref: '#/components/schemas/WalkingBounds'}
        goals:
          type: array
          description: The goals as they turned out on this floor. A mark can give several.
          items: {$ref: '#/components/schemas/WalkingGoal'}
        goals_left_out:
          type: array
          description: The indices of the request's `goals` that this seed's floor has no
            use for.
          items: {type: integer, minimum: 0}
        spawns_left_out:
          type: array
          description: The same for the request's `spawns`.
          items: {type: integer, minimum: 0}
        frames:
          type: array
          description: The ticks `tick`, `tick + every` and so on, `frames` in all.
          items: {$ref: '#/components/schemas/WalkingFrame'}
        state: {type: string, pattern: '^[A-Za-z0-9_-]+$', description: 'With `save`, the
            last frame''s state. Send it back as `state` to go on.'}
    LevelCrowdNodesItem:
      type: object
      required: []
      properties:
        type:
          type: string
          enum: [start, normal, boss, treasure, shop, secret]
          description: 'What the room is for; the first node is always the start. Default:
            normal.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that lies here,
            or -1. Default: -1.'}
    LevelCrowdEdgesItem:
      type: object
      required: [a, b]
      properties:
        a: {type: integer, minimum: 0, maximum: 127, description: The index of one node.}
        b: {type: integer, minimum: 0, maximum: 127, description: The index of the other.}
        kind:
          type: string
          enum: [open, locked, secret]
          description: 'What kind of door it has. Default: open.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that opens
            it if it is locked, and otherwise -1. Default: -1.'}
    LevelCrowdKindsItem:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: 'What frames, spawns
            and goals call it. 1 to 64 bytes of UTF-8.'}
        share: {type: number, minimum: 0, maximum: 1000000, description: 'Its part of the
            agents, in proportion to the other shares. Default: 1.'}
        speed: {type: number, minimum: 0, maximum: 8, description: 'From 0.3 up, or 0 for
            move_speed (m/s). Default: 0.'}
        radius: {type: number, minimum: 0, maximum: 0.45, description: 'From 0.1 up, or 0
            for the crowd''s radius (m). Default: 0.'}
    LevelCrowdSpawnsItem:
      type: object
      required: []
      properties:
        mark: {type: string, minLength: 0, maxLength: 256, description: 'In place of x and
            z: every room or object that has this kind or name. 0 to 256 bytes of UTF-8.'}
        x: {type: number, minimum: -100000, maximum: 100000, description: 'An x in its bottom
            left tile (m). Default: 0.'}
        z: {type: number, minimum: -100000, maximum: 100000, description: 'A z in its bottom
            left tile (m). Default: 0.'}
        width: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along x (tiles).
            Default: 1.'}
        depth: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along z (tiles).
            Default: 1.'}
        weight: {type: number, minimum: 0.001, maximum: 1000000, description: 'How often it
            is picked, in proportion to the other weights. Default: 1.'}
        kind: {type: string, minLength: 0, maxLength: 64, description: The only kind of agent
            that uses it; empty for all. 0 to 64 bytes of UTF-8.}
    LevelCrowdGoalsItem:
      type: object
      required: []
      properties:
        name: {type: string, minLength: 0, maxLength: 64, description: What the reply and
            any refusal call it. 0 to 64 bytes of UTF-8.}
        mark: {type: string, minLength: 0, maxLength: 256, description: 'In place of x and
            z: every room or object that has this kind or name. 0 to 256 bytes of UTF-8.'}
        x: {type: number, minimum: -100000, maximum: 100000, description: 'An x in its bottom
            left tile (m). Default: 0.'}
        z: {type: number, minimum: -100000, maximum: 100000, description: 'A z in its bottom
            left tile (m). Default: 0.'}
        width: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along x (tiles).
            Default: 1.'}
        depth: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along z (tiles).
            Default: 1.'}
        weight: {type: number, minimum: 0.001, maximum: 1000000, description: 'How often it
            is picked, in proportion to the other weights. Default: 1.'}
        kind: {type: string, minLength: 0, maxLength: 64, description: The only kind of agent
            that uses it; empty for all. 0 to 64 bytes of UTF-8.}
        dwell: {type: number, minimum: -1, maximum: 3600, description: 'How long an agent
            stays here, on average; -1 for the crowd''s dwell (s). Default: -1.'}
        leave: {type: number, minimum: 0, maximum: 1, description: 'The chance that an agent
            then leaves the floor. Default: 0.'}
    LevelSearchRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        style:
          type: string
          enum: [rooms, caves, pack]
          description: 'Built rooms, caves, or the rooms of your pack. Default: rooms.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 2000, description: 'Rooms before the boss,
            treasure and secret rooms are added. Default: 12.'}
        loops: {type: integer, minimum: -1, maximum: 1911, description: 'Extra connections,
            each of which makes a loop; -1 gives one for every six rooms. Default: -1.'}
        locks: {type: integer, minimum: 0, maximum: 2000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 1999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Rooms to add,
            each behind one secret door. Default: 0.'}
        nodes:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/LevelSearchNodesItem'}
          description: 'The rooms of your own graph, the start first; they replace the six
            counts above. Default: [].'
        edges:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/LevelSearchEdgesItem'}
          description: 'The connections of your own graph. Default: [].'
        corridor_width: {type: integer, minimum: 0, maximum: 4, description: 'The width of
            corridors and doors; with 0, the style chooses (tiles). Default: 0.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, description: 'The
            number of the first candidate; candidate i has the seed SEED-i. Default: 0.'}
        tries: {type: integer, minimum: 1, maximum: 10000000, description: 'The most candidates
            to try. Default: 500.'}
        limit: {type: integer, minimum: 1, maximum: 10000, description: 'The search stops
            at this many matches. Default: 10.'}
        min_boss_distance: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the distance from the start to the boss (doors). Default: 0.'}
        max_boss_distance: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the distance from the start to the boss (doors). Default: 2147483647.'}
        min_dead_ends: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the number of rooms with one door. Default: 0.'}
        max_dead_ends: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the number of rooms with one door. Default: 2147483647.'}
        min_loops: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower bound
            on the number of loops, which is doors - rooms + 1. Default: 0.'}
        max_loops: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper bound
            on the number of loops, which is doors - rooms + 1. Default: 2147483647.'}
        min_width: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower bound
            on the floor''s width (tiles). Default: 0.'}
        max_width: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper bound
            on the floor''s width (tiles). Default: 2147483647.'}
        min_height: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower bound
            on the floor''s height (tiles). Default: 0.'}
        max_height: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper bound
            on the floor''s height (tiles). Default: 2147483647.'}
        min_walk: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower bound
            on the walk to the boss, keys fetched (doors). Default: 0.'}
        max_walk: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper bound
            on the walk to the boss, keys fetched (doors). Default: 2147483647.'}
        min_monsters: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the number of monsters. Default: 0.'}
        max_monsters: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the number of monsters. Default: 2147483647.'}
        min_monster_cost: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the monsters'' summed cost. Default: 0.'}
        max_monster_cost: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the monsters'' summed cost. Default: 2147483647.'}
        min_drop_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on what the drops are worth. Default: 0.'}
        max_drop_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on what the drops are worth. Default: 2147483647.'}
        min_loot_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on what the drops and the chests'' items are worth. Default: 0.'}
        max_loot_value: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on what the drops and the chests'' items are worth. Default: 2147483647.'}
        min_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the lowest price in a shop. Default: 0.'}
        max_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the lowest price in a shop. Default: 2147483647.'}
        min_affordable: {type: integer, minimum: 0, maximum: 2147483647, description: 'Lower
            bound on the number of items for sale that cost no more than the drops are worth.
            Default: 0.'}
        max_affordable: {type: integer, minimum: 0, maximum: 2147483647, description: 'Upper
            bound on the number of items for sale that cost no more than the drops are worth.
            Default: 2147483647.'}
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    LevelSearchReply:
      type: object
      required: [generator, version, seed, parameters, matches, next]
      properties:
        generator: {type: string, const: level/search}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [style, floor, rooms, loops, locks, treasure_rooms, shops, secret_rooms,
            nodes, edges, corridor_width, from, tries, limit, min_boss_distance, max_boss_distance,
            min_dead_ends, max_dead_ends, min_loops, max_loops, min_width, max_width, min_height,
            max_height, min_walk, max_walk, min_monsters, max_monsters, min_monster_cost,
            max_monster_cost, min_drop_value, max_drop_value, min_loot_value, max_loot_value,
            min_cheapest_price, max_cheapest_price, min_affordable, max_affordable, format]
          properties:
            style:
              type: string
              enum: [rooms, caves, pack]
            floor: {type: integer, minimum: 1, maximum: 10000}
            rooms: {type: integer, minimum: 1, maximum: 2000}
            loops: {type: integer, minimum: -1, maximum: 1911}
            locks: {type: integer, minimum: 0, maximum: 2000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 178}
            shops: {type: integer, minimum: 0, maximum: 1999}
            secret_rooms: {type: integer, minimum: 0, maximum: 178}
            nodes:
              type: array
              maxItems: 128
              items: {$ref: '#/components/schemas/LevelSearchNodesItem'}
            edges:
              type: array
              maxItems: 512
              items: {$ref: '#/components/schemas/LevelSearchEdgesItem'}
            corridor_width: {type: integer, minimum: 0, maximum: 4}
            pack: {type: string, minLength: 0, maxLength: 129}
            from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000}
            tries: {type: integer, minimum: 1, maximum: 10000000}
            limit: {type: integer, minimum: 1, maximum: 10000}
            min_boss_distance: {type: integer, minimum: 0, maximum: 2147483647}
            max_boss_distance: {type: integer, minimum: 0, maximum: 2147483647}
            min_dead_ends: {type: integer, minimum: 0, maximum: 2147483647}
            max_dead_ends: {type: integer, minimum: 0, maximum: 2147483647}
            min_loops: {type: integer, minimum: 0, maximum: 2147483647}
            max_loops: {type: integer, minimum: 0, maximum: 2147483647}
            min_width: {type: integer, minimum: 0, maximum: 2147483647}
            max_width: {type: integer, minimum: 0, maximum: 2147483647}
            min_height: {type: integer, minimum: 0, maximum: 2147483647}
            max_height: {type: integer, minimum: 0, maximum: 2147483647}
            min_walk: {type: integer, minimum: 0, maximum: 2147483647}
            max_walk: {type: integer, minimum: 0, maximum: 2147483647}
            min_monsters: {type: integer, minimum: 0, maximum: 2147483647}
            max_monsters: {type: integer, minimum: 0, maximum: 2147483647}
            min_monster_cost: {type: integer, minimum: 0, maximum: 2147483647}
            max_monster_cost: {type: integer, minimum: 0, maximum: 2147483647}
            min_drop_value: {type: integer, minimum: 0, maximum: 2147483647}
            max_drop_value: {type: integer, minimum: 0, maximum: 2147483647}
            min_loot_value: {type: integer, minimum: 0, maximum: 2147483647}
            max_loot_value: {type: integer, minimum: 0, maximum: 2147483647}
            min_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647}
            max_cheapest_price: {type: integer, minimum: 0, maximum: 2147483647}
            min_affordable: {type: integer, minimum: 0, maximum: 2147483647}
            max_affordable: {type: integer, minimum: 0, maximum: 2147483647}
            format:
              type: string
              enum: [json]
        matches:
          type: array
          description: The candidates within every bound, in the order of their numbers.
          items: {$ref: '#/components/schemas/DungeonMatch'}
        next: {type: integer, format: int64, minimum: 1, description: The first number not
            tried. Pass it as `from` to go on.}
    LevelSearchNodesItem:
      type: object
      required: []
      properties:
        type:
          type: string
          enum: [start, normal, boss, treasure, shop, secret]
          description: 'What the room is for; the first node is always the start. Default:
            normal.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that lies here,
            or -1. Default: -1.'}
    LevelSearchEdgesItem:
      type: object
      required: [a, b]
      properties:
        a: {type: integer, minimum: 0, maximum: 127, description: The index of one node.}
        b: {type: integer, minimum: 0, maximum: 127, description: The index of the other.}
        kind:
          type: string
          enum: [open, locked, secret]
          description: 'What kind of door it has. Default: open.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that opens
            it if it is locked, and otherwise -1. Default: -1.'}
    LevelStatsRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        style:
          type: string
          enum: [rooms, caves, pack]
          description: 'Built rooms, caves, or the rooms of your pack. Default: rooms.'
        floor: {type: integer, minimum: 1, maximum: 10000, description: 'Each floor of a seed
            has its own layout; later ones have higher levels and prices. Default: 1.'}
        rooms: {type: integer, minimum: 1, maximum: 2000, description: 'Rooms before the boss,
            treasure and secret rooms are added. Default: 12.'}
        loops: {type: integer, minimum: -1, maximum: 1911, description: 'Extra connections,
            each of which makes a loop; -1 gives one for every six rooms. Default: -1.'}
        locks: {type: integer, minimum: 0, maximum: 2000, description: 'Keys to find on the
            way to the boss, at most one for each of the rooms. Default: 0.'}
        treasure_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Treasure rooms
            to add, each with one door. Default: 1.'}
        shops: {type: integer, minimum: 0, maximum: 1999, description: 'How many of the rooms
            become shops. Default: 1.'}
        secret_rooms: {type: integer, minimum: 0, maximum: 178, description: 'Rooms to add,
            each behind one secret door. Default: 0.'}
        nodes:
          type: array
          maxItems: 128
          items: {$ref: '#/components/schemas/LevelStatsNodesItem'}
          description: 'The rooms of your own graph, the start first; they replace the six
            counts above. Default: [].'
        edges:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/LevelStatsEdgesItem'}
          description: 'The connections of your own graph. Default: [].'
        corridor_width: {type: integer, minimum: 0, maximum: 4, description: 'The width of
            corridors and doors; with 0, the style chooses (tiles). Default: 0.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000, description: 'The
            number of the first candidate; candidate i has the seed SEED-i. Default: 0.'}
        count: {type: integer, minimum: 1, maximum: 1000000, description: 'How many candidates
            to count. Default: 500.'}
        format:
          type: string
          enum: [json, png, csv]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    LevelStatsReply:
      type: object
      required: [generator, version, seed, parameters, count, figures, monsters, bosses, items,
        drops]
      properties:
        generator: {type: string, const: level/stats}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [style, floor, rooms, loops, locks, treasure_rooms, shops, secret_rooms,
            nodes, edges, corridor_width, from, count, format]
          properties:
            style:
              type: string
              enum: [rooms, caves, pack]
            floor: {type: integer, minimum: 1, maximum: 10000}
            rooms: {type: integer, minimum: 1, maximum: 2000}
            loops: {type: integer, minimum: -1, maximum: 1911}
            locks: {type: integer, minimum: 0, maximum: 2000}
            treasure_rooms: {type: integer, minimum: 0, maximum: 178}
            shops: {type: integer, minimum: 0, maximum: 1999}
            secret_rooms: {type: integer, minimum: 0, maximum: 178}
            nodes:
              type: array
              maxItems: 128
              items: {$ref: '#/components/schemas/LevelStatsNodesItem'}
            edges:
              type: array
              maxItems: 512
              items: {$ref: '#/components/schemas/LevelStatsEdgesItem'}
            corridor_width: {type: integer, minimum: 0, maximum: 4}
            pack: {type: string, minLength: 0, maxLength: 129}
            from: {type: integer, format: int64, minimum: 0, maximum: 1000000000000000}
            count: {type: integer, minimum: 1, maximum: 1000000}
            format:
              type: string
              enum: [json, png, csv]
        count: {type: integer, minimum: 1, description: How many candidates were counted.}
        figures:
          type: array
          items: {$ref: '#/components/schemas/StatsFigure'}
        monsters:
          type: array
          description: Those that appeared, the most frequent first. So are the three lists
            below.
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
    LevelStatsNodesItem:
      type: object
      required: []
      properties:
        type:
          type: string
          enum: [start, normal, boss, treasure, shop, secret]
          description: 'What the room is for; the first node is always the start. Default:
            normal.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that lies here,
            or -1. Default: -1.'}
    LevelStatsEdgesItem:
      type: object
      required: [a, b]
      properties:
        a: {type: integer, minimum: 0, maximum: 127, description: The index of one node.}
        b: {type: integer, minimum: 0, maximum: 127, description: The index of the other.}
        kind:
          type: string
          enum: [open, locked, secret]
          description: 'What kind of door it has. Default: open.'
        key: {type: integer, minimum: -1, maximum: 9999, description: 'The key that opens
            it if it is locked, and otherwise -1. Default: -1.'}
    MapRequest:
      type: object
      required: []
      properties:
        seed: {type: string, minLength: 0, maxLength: 256, description: 'Any text, or none.
            It changes only a crowd, and the choice among a pack''s tiles that would do alike.
            0 to 256 bytes of UTF-8.'}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        name: {type: string, minLength: 0, maxLength: 256, description: Which of the pack's
            maps. 0 to 256 bytes of UTF-8.}
        text: {type: string, minLength: 0, maxLength: 1000000, description: 'The map itself,
            a line for each row: # wall, . floor, + door, O obstacle, and a space for nothing.
            0 to 1000000 bytes of UTF-8.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Adds to a tmx or tmj what this engine''s importer needs. Default:
            none.'
        format:
          type: string
          enum: [json, png, txt, tmx, tmj]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    MapReply:
      type: object
      required: [generator, version, seed, parameters, width, height, tiles, entities, properties]
      properties:
        generator: {type: string, const: map}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [name, text, format]
          properties:
            pack: {type: string, minLength: 0, maxLength: 129}
            name: {type: string, minLength: 0, maxLength: 256}
            text: {type: string, minLength: 0, maxLength: 1000000}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json, png, txt, tmx, tmj]
        width: {type: integer, minimum: 1, description: Tiles from left to right.}
        height: {type: integer, minimum: 1, description: Tiles from bottom to top.}
        tiles:
          type: array
          description: 'The tiles from the bottom left, at index y * width + x: 0 floor, 1
            wall, 2 door, 3 obstacle, 4 nothing.'
          items: {type: integer, minimum: 0, maximum: 4}
        entities:
          type: array
          description: The objects that the designer placed.
          items: {$ref: '#/components/schemas/MapEntity'}
        properties:
          type: array
          description: The map's own properties.
          items: {$ref: '#/components/schemas/Property'}
    MapCrowdRequest:
      type: object
      required: []
      properties:
        seed: {type: string, minLength: 0, maxLength: 256, description: 'Any text, or none.
            It changes only a crowd, and the choice among a pack''s tiles that would do alike.
            0 to 256 bytes of UTF-8.'}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        name: {type: string, minLength: 0, maxLength: 256, description: Which of the pack's
            maps. 0 to 256 bytes of UTF-8.}
        text: {type: string, minLength: 0, maxLength: 1000000, description: 'The map itself,
            a line for each row: # wall, . floor, + door, O obstacle, and a space for nothing.
            0 to 1000000 bytes of UTF-8.'}
        view_version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition
            of the crowd''s rules to use. Default: 1.'}
        variant: {type: string, minLength: 0, maxLength: 256, description: Any text. Each
            gives another crowd on the same floor. 0 to 256 bytes of UTF-8.}
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: 'The first tick
            returned, at 60 a second (ticks). Default: 600.'}
        frames: {type: integer, minimum: 1, maximum: 10000, description: 'How many ticks are
            returned. Default: 1.'}
        every: {type: integer, minimum: 1, maximum: 2000000000, description: 'From one returned
            tick to the next (ticks). Default: 1.'}
        agents: {type: integer, minimum: 1, maximum: 100000, description: 'How many agents
            appear in all. Default: 30.'}
        spawn_interval: {type: number, minimum: 0, maximum: 3600, description: 'From one agent''s
            appearance to the next; with 0 all appear at tick 0 (s). Default: 0.'}
        respawn: {type: boolean, description: 'Whether an agent that has left appears again
            at a spawn. Default: false.'}
        move_speed: {type: number, minimum: 0.3, maximum: 8, description: 'How fast an agent
            walks; a tile is one metre wide (m/s). Default: 1.4.'}
        radius: {type: number, minimum: 0.1, maximum: 0.45, description: 'Of an agent''s body;
            up to 0.25, two can pass in a door of one tile (m). Default: 0.25.'}
        dwell: {type: number, minimum: 0, maximum: 3600, description: 'How long an agent stays
            at a goal, on average (s). Default: 2.'}
        shut:
          type: string
          enum: [none, locked, secret, both]
          description: 'Which doors are shut: none, the locked ones, the secret ones, or both.
            Default: none.'
        kinds:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/MapCrowdKindsItem'}
          description: 'The kinds of agent; without any, all are dudes. Default: [].'
        spawns:
          type: array
          maxItems: 256
          items: {$ref: '#/components/schemas/MapCrowdSpawnsItem'}
          description: 'Where agents appear; without any, at a map''s spawn objects or anywhere.
            Default: [].'
        goals:
          type: array
          maxItems: 256
          items: {$ref: '#/components/schemas/MapCrowdGoalsItem'}
          description: 'Where agents go; without any, to a map''s goal objects or anywhere.
            Default: [].'
        save: {type: boolean, description: 'Add the last frame''s state to the reply, so that
            a later request can start there. Default: false.'}
        state: {type: string, minLength: 0, maxLength: 4000000, description: A state from
            an earlier reply to start from; tick still counts from 0. 0 to 4000000 bytes of
            UTF-8.}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    MapCrowdReply:
      type: object
      required: [generator, version, seed, parameters, bounds, goals, goals_left_out, spawns_left_out,
        frames]
      properties:
        generator: {type: string, const: map/crowd}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [name, text, view_version, variant, tick, frames, every, agents, spawn_interval,
            respawn, move_speed, radius, dwell, shut, kinds, spawns, goals, format]
          properties:
            pack: {type: string, minLength: 0, maxLength: 129}
            name: {type: string, minLength: 0, maxLength: 256}
            text: {type: string, minLength: 0, maxLength: 1000000}
            view_version: {type: integer, minimum: 1, maximum: 1}
            variant: {type: string, minLength: 0, maxLength: 256}
            tick: {type: integer, minimum: 0, maximum: 2000000000}
            frames: {type: integer, minimum: 1, maximum: 10000}
            every: {type: integer, minimum: 1, maximum: 2000000000}
            agents: {type: integer, minimum: 1, maximum: 100000}
            spawn_interval: {type: number, minimum: 0, maximum: 3600}
            respawn: {type: boolean}
            move_speed: {type: number, minimum: 0.3, maximum: 8}
            radius: {type: number, minimum: 0.1, maximum: 0.45}
            dwell: {type: number, minimum: 0, maximum: 3600}
            shut:
              type: string
              enum: [none, locked, secret, both]
            kinds:
              type: array
              maxItems: 16
              items: {$ref: '#/components/schemas/MapCrowdKindsItem'}
            spawns:
              type: array
              maxItems: 256
              items: {$ref: '#/components/schemas/MapCrowdSpawnsItem'}
            goals:
              type: array
              maxItems: 256
              items: {$ref: '#/components/schemas/MapCrowdGoalsItem'}
            save: {type: boolean}
            state: {type: string, minLength: 0, maxLength: 4000000}
            format:
              type: string
              enum: [json, png]
        bounds: {$ref: '#/components/schemas/WalkingBounds'}
        goals:
          type: array
          description: The goals as they turned out on this floor. A mark can give several.
          items: {$ref: '#/components/schemas/WalkingGoal'}
        goals_left_out:
          type: array
          description: The indices of the request's `goals` that this seed's floor has no
            use for.
          items: {type: integer, minimum: 0}
        spawns_left_out:
          type: array
          description: The same for the request's `spawns`.
          items: {type: integer, minimum: 0}
        frames:
          type: array
          description: The ticks `tick`, `tick + every` and so on, `frames` in all.
          items: {$ref: '#/components/schemas/WalkingFrame'}
        state: {type: string, pattern: '^[A-Za-z0-9_-]+$', description: 'With `save`, the
            last frame''s state. Send it back as `state` to go on.'}
    MapCrowdKindsItem:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: 'What frames, spawns
            and goals call it. 1 to 64 bytes of UTF-8.'}
        share: {type: number, minimum: 0, maximum: 1000000, description: 'Its part of the
            agents, in proportion to the other shares. Default: 1.'}
        speed: {type: number, minimum: 0, maximum: 8, description: 'From 0.3 up, or 0 for
            move_speed (m/s). Default: 0.'}
        radius: {type: number, minimum: 0, maximum: 0.45, description: 'From 0.1 up, or 0
            for the crowd''s radius (m). Default: 0.'}
    MapCrowdSpawnsItem:
      type: object
      required: []
      properties:
        mark: {type: string, minLength: 0, maxLength: 256, description: 'In place of x and
            z: every room or object that has this kind or name. 0 to 256 bytes of UTF-8.'}
        x: {type: number, minimum: -100000, maximum: 100000, description: 'An x in its bottom
            left tile (m). Default: 0.'}
        z: {type: number, minimum: -100000, maximum: 100000, description: 'A z in its bottom
            left tile (m). Default: 0.'}
        width: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along x (tiles).
            Default: 1.'}
        depth: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along z (tiles).
            Default: 1.'}
        weight: {type: number, minimum: 0.001, maximum: 1000000, description: 'How often it
            is picked, in proportion to the other weights. Default: 1.'}
        kind: {type: string, minLength: 0, maxLength: 64, description: The only kind of agent
            that uses it; empty for all. 0 to 64 bytes of UTF-8.}
    MapCrowdGoalsItem:
      type: object
      required: []
      properties:
        name: {type: string, minLength: 0, maxLength: 64, description: What the reply and
            any refusal call it. 0 to 64 bytes of UTF-8.}
        mark: {type: string, minLength: 0, maxLength: 256, description: 'In place of x and
            z: every room or object that has this kind or name. 0 to 256 bytes of UTF-8.'}
        x: {type: number, minimum: -100000, maximum: 100000, description: 'An x in its bottom
            left tile (m). Default: 0.'}
        z: {type: number, minimum: -100000, maximum: 100000, description: 'A z in its bottom
            left tile (m). Default: 0.'}
        width: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along x (tiles).
            Default: 1.'}
        depth: {type: integer, minimum: 1, maximum: 8000, description: 'Its size along z (tiles).
            Default: 1.'}
        weight: {type: number, minimum: 0.001, maximum: 1000000, description: 'How often it
            is picked, in proportion to the other weights. Default: 1.'}
        kind: {type: string, minLength: 0, maxLength: 64, description: The only kind of agent
            that uses it; empty for all. 0 to 64 bytes of UTF-8.}
        dwell: {type: number, minimum: -1, maximum: 3600, description: 'How long an agent
            stays here, on average; -1 for the crowd''s dwell (s). Default: -1.'}
        leave: {type: number, minimum: 0, maximum: 1, description: 'The chance that an agent
            then leaves the floor. Default: 0.'}
    ChestsRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 2, description: 'Which edition of the
            rules to use. Default: 1.'}
        count: {type: integer, minimum: 0, maximum: 1000000, description: 'How many to place;
            0 only tells the capacity (chests). Default: 10.'}
        partial: {type: boolean, description: 'If fewer than count fit, give those in place
            of a refusal. Default: false.'}
        min_x: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'The
            area''s left edge (units). Default: 0.'}
        min_z: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'The
            area''s near edge (units). Default: 0.'}
        max_x: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'The
            area''s right edge (units). Default: 20.'}
        max_z: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'The
            area''s far edge (units). Default: 20.'}
        min_y: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'The
            height of a plane, or the bottom of a volume (units). Default: 0.'}
        max_y: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'The
            top of a volume; equal to min_y, the area is a plane (units). It defaults to min_y.'}
        cell_x: {type: number, minimum: 0.000001, maximum: 1000000000, description: 'A cell''s
            width (units). Default: 1.'}
        cell_y: {type: number, minimum: 0.000001, maximum: 1000000000, description: 'A cell''s
            height, in a volume (units). Default: 1.'}
        cell_z: {type: number, minimum: 0.000001, maximum: 1000000000, description: 'A cell''s
            depth (units). Default: 1.'}
        shape:
          type: string
          enum: [box, ellipse, polygon]
          description: 'The part of the area to use: all, the inscribed ellipse, or what is
            inside polygon. Default: box.'
        polygon:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/ChestsPolygonItem'}
          description: 'For shape=polygon, three or more corners in order. Default: [].'
        exclude_circles:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/ChestsExcludeCirclesItem'}
          description: 'Circles that get no chest, at any height. Default: [].'
        exclude_boxes:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/ChestsExcludeBoxesItem'}
          description: 'Rectangles that get no chest, at any height. Default: [].'
        min_distance: {type: number, minimum: 0, maximum: 1000000, description: 'No two chests
            are closer than this (units). Default: 0.'}
        loot:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/ChestsLootItem'}
          description: 'Each chest gets one of these names, by weight. Default: [].'
        ground: {type: boolean, description: 'Stand a plane''s chests on the terrain of this
            seed and the noise parameters. Default: false.'}
        noise:
          type: string
          enum: [turbulence, unity, fbm, ridged]
          description: 'The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed. Default: turbulence.'
        octaves: {type: integer, minimum: 1, maximum: 16, description: 'Layers of noise, each
            finer and fainter than the last. Default: 4.'}
        frequency: {type: number, minimum: 0.000001, maximum: 100, description: 'Of the first
            octave; lower gives broader hills (cells/unit). Default: 0.03.'}
        height: {type: number, minimum: 0, maximum: 100000, description: 'Multiplies every
            height of the terrain (units). Default: 10.'}
        gain: {type: number, minimum: 0, maximum: 1, description: 'Each octave''s weight over
            the one before; higher is rougher. Default: 0.5.'}
        lacunarity: {type: number, minimum: 1, maximum: 8, description: 'Each octave''s frequency
            over the one before. Default: 2.'}
        min_height: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'In
            version 2, the lowest ground for a chest (units). Default: -1000000000.'}
        max_height: {type: number, minimum: -1000000000, maximum: 1000000000, description: 'In
            version 2, the highest ground for a chest (units). Default: 1000000000.'}
        min_slope: {type: number, minimum: 0, maximum: 90, description: 'In version 2, the
            gentlest ground for a chest (degrees). Default: 0.'}
        max_slope: {type: number, minimum: 0, maximum: 90, description: 'In version 2, the
            steepest ground for a chest (degrees). Default: 90.'}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    ChestsReply:
      type: object
      required: [generator, version, seed, parameters, capacity, count, chests]
      properties:
        generator: {type: string, const: chests}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [count, partial, min_x, min_z, max_x, max_z, min_y, max_y, cell_x, cell_y,
            cell_z, shape, polygon, exclude_circles, exclude_boxes, min_distance, loot, ground,
            noise, octaves, frequency, height, gain, lacunarity, format]
          properties:
            count: {type: integer, minimum: 0, maximum: 1000000}
            partial: {type: boolean}
            min_x: {type: number, minimum: -1000000000, maximum: 1000000000}
            min_z: {type: number, minimum: -1000000000, maximum: 1000000000}
            max_x: {type: number, minimum: -1000000000, maximum: 1000000000}
            max_z: {type: number, minimum: -1000000000, maximum: 1000000000}
            min_y: {type: number, minimum: -1000000000, maximum: 1000000000}
            max_y: {type: number, minimum: -1000000000, maximum: 1000000000}
            cell_x: {type: number, minimum: 0.000001, maximum: 1000000000}
            cell_y: {type: number, minimum: 0.000001, maximum: 1000000000}
            cell_z: {type: number, minimum: 0.000001, maximum: 1000000000}
            shape:
              type: string
              enum: [box, ellipse, polygon]
            polygon:
              type: array
              maxItems: 10000
              items: {$ref: '#/components/schemas/ChestsPolygonItem'}
            exclude_circles:
              type: array
              maxItems: 10000
              items: {$ref: '#/components/schemas/ChestsExcludeCirclesItem'}
            exclude_boxes:
              type: array
              maxItems: 10000
              items: {$ref: '#/components/schemas/ChestsExcludeBoxesItem'}
            min_distance: {type: number, minimum: 0, maximum: 1000000}
            loot:
              type: array
              maxItems: 1000
              items: {$ref: '#/components/schemas/ChestsLootItem'}
            ground: {type: boolean}
            noise:
              type: string
              enum: [turbulence, unity, fbm, ridged]
            octaves: {type: integer, minimum: 1, maximum: 16}
            frequency: {type: number, minimum: 0.000001, maximum: 100}
            height: {type: number, minimum: 0, maximum: 100000}
            gain: {type: number, minimum: 0, maximum: 1}
            lacunarity: {type: number, minimum: 1, maximum: 8}
            min_height: {type: number, minimum: -1000000000, maximum: 1000000000}
            max_height: {type: number, minimum: -1000000000, maximum: 1000000000}
            min_slope: {type: number, minimum: 0, maximum: 90}
            max_slope: {type: number, minimum: 0, maximum: 90}
            format:
              type: string
              enum: [json, png]
        capacity: {type: integer, format: int64, minimum: 0, description: 'How many cells
            are usable, whatever `min_distance` is.'}
        count: {type: integer, minimum: 0, description: How many chests there are. Fewer than
            asked for only with `partial`.}
        chests:
          type: array
          description: The chests, in the order of their ids.
          items: {$ref: '#/components/schemas/ChestsChest'}
    ChestsPolygonItem:
      type: object
      required: [x, z]
      properties:
        x: {type: number, minimum: -1000000000, maximum: 1000000000, description: The corner's
            x (units).}
        z: {type: number, minimum: -1000000000, maximum: 1000000000, description: The corner's
            z (units).}
    ChestsExcludeCirclesItem:
      type: object
      required: [x, z, radius]
      properties:
        x: {type: number, minimum: -1000000000, maximum: 1000000000, description: The x of
            its centre (units).}
        z: {type: number, minimum: -1000000000, maximum: 1000000000, description: The z of
            its centre (units).}
        radius: {type: number, minimum: 0, maximum: 1000000000, description: 'No chest stands
            this close to the centre, or closer (units).'}
    ChestsExcludeBoxesItem:
      type: object
      required: [min_x, min_z, max_x, max_z]
      properties:
        min_x: {type: number, minimum: -1000000000, maximum: 1000000000, description: Its
            left edge (units).}
        min_z: {type: number, minimum: -1000000000, maximum: 1000000000, description: Its
            near edge (units).}
        max_x: {type: number, minimum: -1000000000, maximum: 1000000000, description: Its
            right edge (units).}
        max_z: {type: number, minimum: -1000000000, maximum: 1000000000, description: Its
            far edge (units).}
    ChestsLootItem:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: What a chest holds.
            1 to 64 bytes of UTF-8.}
        weight: {type: number, minimum: 0, maximum: 1000000000, description: 'Its chance,
            as a share of the sum of the weights. Default: 1.'}
    TerrainRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        cx: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'The chunk
            starts at world x = cx * size (chunks). Default: 0.'}
        cz: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'The chunk
            starts at world z = cz * size (chunks). Default: 0.'}
        size: {type: integer, minimum: 1, maximum: 8128, description: 'The side of a chunk,
            which does not change the world; over 4096 needs engine=unreal (units). Default:
            100.'}
        step: {type: integer, minimum: 1, maximum: 4096, description: 'From one sample to
            the next, for less detail far away; a divisor of size (units). Default: 1.'}
        noise:
          type: string
          enum: [turbulence, unity, fbm, ridged]
          description: 'The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed. Default: turbulence.'
        octaves: {type: integer, minimum: 1, maximum: 16, description: 'Layers of noise, each
            finer and fainter than the last. Default: 4.'}
        frequency: {type: number, minimum: 0.000001, maximum: 100, description: 'Of the first
            octave; lower gives broader hills (cells/unit). Default: 0.03.'}
        height: {type: number, minimum: 0, maximum: 100000, description: 'Multiplies every
            height of the terrain (units). Default: 10.'}
        gain: {type: number, minimum: 0, maximum: 1, description: 'Each octave''s weight over
            the one before; higher is rougher. Default: 0.5.'}
        lacunarity: {type: number, minimum: 1, maximum: 8, description: 'Each octave''s frequency
            over the one before. Default: 2.'}
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each height in JSON. Default: 3.'}
        mesh: {type: boolean, description: 'Add vertices, UVs and triangles to JSON. Default:
            false.'}
        normals: {type: boolean, description: 'Add a normal for each sample to JSON and glb.
            Default: false.'}
        biomes: {type: boolean, description: 'Add a biome for each sample to JSON, and colour
            png and glb by it. Default: false.'}
        skirt: {type: number, minimum: 0, maximum: 100000, description: 'How far a wall hangs
            from a mesh''s edges, to hide gaps between levels of detail (units). Default:
            0.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Suit meshes and 16-bit heights to this engine''s importer. Default:
            none.'
        format:
          type: string
          enum: [json, png, f32, raw16, png16, glb]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    TerrainReply:
      type: object
      required: [generator, version, seed, parameters, origin, samples, min, max, heights]
      properties:
        generator: {type: string, const: terrain}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [cx, cz, size, step, noise, octaves, frequency, height, gain, lacunarity,
            decimals, mesh, normals, biomes, format]
          properties:
            cx: {type: integer, minimum: -1000000000, maximum: 1000000000}
            cz: {type: integer, minimum: -1000000000, maximum: 1000000000}
            size: {type: integer, minimum: 1, maximum: 8128}
            step: {type: integer, minimum: 1, maximum: 4096}
            noise:
              type: string
              enum: [turbulence, unity, fbm, ridged]
            octaves: {type: integer, minimum: 1, maximum: 16}
            frequency: {type: number, minimum: 0.000001, maximum: 100}
            height: {type: number, minimum: 0, maximum: 100000}
            gain: {type: number, minimum: 0, maximum: 1}
            lacunarity: {type: number, minimum: 1, maximum: 8}
            decimals: {type: integer, minimum: 0, maximum: 9}
            mesh: {type: boolean}
            normals: {type: boolean}
            biomes: {type: boolean}
            skirt: {type: number, minimum: 0, maximum: 100000}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json, png, f32, raw16, png16, glb]
        origin: {$ref: '#/components/schemas/TerrainOrigin'}
        samples: {type: integer, minimum: 2, description: 'Samples on each side, which is
            `size / step + 1`.'}
        min: {type: number, description: The lowest of this chunk's heights.}
        max: {type: number, description: The highest of this chunk's heights.}
        heights:
          type: array
          description: One for each sample, at index `z * samples + x`.
          items: {type: number}
        normals:
          type: array
          description: With `normals`, the x, y and z of a unit vector for each sample.
          items: {type: number, minimum: -1, maximum: 1}
        biomes:
          type: array
          description: With `biomes`, an id from `legend` for each sample.
          items: {type: integer, minimum: 0}
        legend:
          type: array
          description: With `biomes`, every biome, in the order of their ids.
          items: {$ref: '#/components/schemas/TerrainBiome'}
        sea_level: {type: number, description: 'With `biomes`, the height below which the
            whole world is water.'}
        mesh: {$ref: '#/components/schemas/TerrainMesh'}
    TerrainWindowRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        x: {type: number, minimum: -4096000000000, maximum: 4096000000000, description: 'The
            player''s world x (units). Default: 0.'}
        z: {type: number, minimum: -4096000000000, maximum: 4096000000000, description: 'The
            player''s world z (units). Default: 0.'}
        radius: {type: integer, minimum: 0, maximum: 64, description: 'How far the window
            reaches on each side of the player''s chunk (chunks). Default: 1.'}
        lods:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/TerrainWindowLodsItem'}
          description: 'Rings of detail round the player''s chunk, in place of radius and
            step. Default: [].'
        view: {type: number, minimum: 0, maximum: 1000000, description: 'Keep only chunks
            whose nearest edge is this close on both axes; 0 keeps all (units). Default: 0.'}
        have:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/TerrainWindowHaveItem'}
          description: 'The chunks that the client has loaded. Default: [].'
        chunk_format:
          type: string
          enum: [json, png, f32, raw16, png16, glb]
          description: 'The format that each chunk''s url asks for. Default: json.'
        size: {type: integer, minimum: 1, maximum: 8128, description: 'The side of a chunk,
            which does not change the world; over 4096 needs engine=unreal (units). Default:
            100.'}
        step: {type: integer, minimum: 1, maximum: 4096, description: 'From one sample to
            the next, for less detail far away; a divisor of size (units). Default: 1.'}
        noise:
          type: string
          enum: [turbulence, unity, fbm, ridged]
          description: 'The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed. Default: turbulence.'
        octaves: {type: integer, minimum: 1, maximum: 16, description: 'Layers of noise, each
            finer and fainter than the last. Default: 4.'}
        frequency: {type: number, minimum: 0.000001, maximum: 100, description: 'Of the first
            octave; lower gives broader hills (cells/unit). Default: 0.03.'}
        height: {type: number, minimum: 0, maximum: 100000, description: 'Multiplies every
            height of the terrain (units). Default: 10.'}
        gain: {type: number, minimum: 0, maximum: 1, description: 'Each octave''s weight over
            the one before; higher is rougher. Default: 0.5.'}
        lacunarity: {type: number, minimum: 1, maximum: 8, description: 'Each octave''s frequency
            over the one before. Default: 2.'}
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each height in JSON. Default: 3.'}
        mesh: {type: boolean, description: 'Add vertices, UVs and triangles to JSON. Default:
            false.'}
        normals: {type: boolean, description: 'Add a normal for each sample to JSON and glb.
            Default: false.'}
        biomes: {type: boolean, description: 'Add a biome for each sample to JSON, and colour
            png and glb by it. Default: false.'}
        skirt: {type: number, minimum: 0, maximum: 100000, description: 'How far a wall hangs
            from a mesh''s edges, to hide gaps between levels of detail (units). Default:
            0.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Suit meshes and 16-bit heights to this engine''s importer. Default:
            none.'
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    TerrainWindowReply:
      type: object
      required: [generator, version, seed, parameters, center, chunks, load, unload]
      properties:
        generator: {type: string, const: terrain/window}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [x, z, radius, view, have, chunk_format, size, step, noise, octaves, frequency,
            height, gain, lacunarity, decimals, mesh, normals, biomes, format]
          properties:
            x: {type: number, minimum: -4096000000000, maximum: 4096000000000}
            z: {type: number, minimum: -4096000000000, maximum: 4096000000000}
            radius: {type: integer, minimum: 0, maximum: 64}
            lods:
              type: array
              maxItems: 16
              items: {$ref: '#/components/schemas/TerrainWindowLodsItem'}
            view: {type: number, minimum: 0, maximum: 1000000}
            have:
              type: array
              maxItems: 20000
              items: {$ref: '#/components/schemas/TerrainWindowHaveItem'}
            chunk_format:
              type: string
              enum: [json, png, f32, raw16, png16, glb]
            size: {type: integer, minimum: 1, maximum: 8128}
            step: {type: integer, minimum: 1, maximum: 4096}
            noise:
              type: string
              enum: [turbulence, unity, fbm, ridged]
            octaves: {type: integer, minimum: 1, maximum: 16}
            frequency: {type: number, minimum: 0.000001, maximum: 100}
            height: {type: number, minimum: 0, maximum: 100000}
            gain: {type: number, minimum: 0, maximum: 1}
            lacunarity: {type: number, minimum: 1, maximum: 8}
            decimals: {type: integer, minimum: 0, maximum: 9}
            mesh: {type: boolean}
            normals: {type: boolean}
            biomes: {type: boolean}
            skirt: {type: number, minimum: 0, maximum: 100000}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json]
        center: {$ref: '#/components/schemas/TerrainPlace'}
        chunks:
          type: array
          description: The chunks round the player, nearest first.
          items: {$ref: '#/components/schemas/TerrainLink'}
        load:
          type: array
          description: Those of `chunks` that are not in `have` with that step, nearest first.
          items: {$ref: '#/components/schemas/TerrainLink'}
        unload:
          type: array
          description: Those of `have` that are not in `chunks`.
          items: {$ref: '#/components/schemas/TerrainPlace'}
        warning: {type: string, description: 'Present if a chunk may be over the default limits,
            so its `url` gets a 422.'}
    TerrainWindowLodsItem:
      type: object
      required: [radius, step]
      properties:
        radius: {type: integer, minimum: 0, maximum: 64, description: How far the ring reaches
            on each side of the player's chunk (chunks).}
        step: {type: integer, minimum: 1, maximum: 16777216, description: The step of the
            ring's chunks; a divisor of size (units).}
    TerrainWindowHaveItem:
      type: object
      required: [cx, cz]
      properties:
        cx: {type: integer, minimum: -1000000000, maximum: 1000000000, description: The chunk's
            place along x (chunks).}
        cz: {type: integer, minimum: -1000000000, maximum: 1000000000, description: The chunk's
            place along z (chunks).}
        step: {type: integer, minimum: 0, maximum: 16777216, description: 'The step that it
            was loaded with; 0 means that any step will do (units). Default: 0.'}
    TerrainPointsRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        noise:
          type: string
          enum: [turbulence, unity, fbm, ridged]
          description: 'The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed. Default: turbulence.'
        octaves: {type: integer, minimum: 1, maximum: 16, description: 'Layers of noise, each
            finer and fainter than the last. Default: 4.'}
        frequency: {type: number, minimum: 0.000001, maximum: 100, description: 'Of the first
            octave; lower gives broader hills (cells/unit). Default: 0.03.'}
        height: {type: number, minimum: 0, maximum: 100000, description: 'Multiplies every
            height of the terrain (units). Default: 10.'}
        gain: {type: number, minimum: 0, maximum: 1, description: 'Each octave''s weight over
            the one before; higher is rougher. Default: 0.5.'}
        lacunarity: {type: number, minimum: 1, maximum: 8, description: 'Each octave''s frequency
            over the one before. Default: 2.'}
        points:
          type: array
          maxItems: 100000
          items: {$ref: '#/components/schemas/TerrainPointsPointsItem'}
          description: 'The places to look at. Default: [].'
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each height. Default: 3.'}
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    TerrainPointsReply:
      type: object
      required: [generator, version, seed, parameters, points]
      properties:
        generator: {type: string, const: terrain/points}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [noise, octaves, frequency, height, gain, lacunarity, points, decimals,
            format]
          properties:
            noise:
              type: string
              enum: [turbulence, unity, fbm, ridged]
            octaves: {type: integer, minimum: 1, maximum: 16}
            frequency: {type: number, minimum: 0.000001, maximum: 100}
            height: {type: number, minimum: 0, maximum: 100000}
            gain: {type: number, minimum: 0, maximum: 1}
            lacunarity: {type: number, minimum: 1, maximum: 8}
            points:
              type: array
              maxItems: 100000
              items: {$ref: '#/components/schemas/TerrainPointsPointsItem'}
            decimals: {type: integer, minimum: 0, maximum: 9}
            format:
              type: string
              enum: [json]
        points:
          type: array
          description: The ground at each place, in the order of the request.
          items: {$ref: '#/components/schemas/GroundPoint'}
    TerrainPointsPointsItem:
      type: object
      required: [x, z]
      properties:
        x: {type: number, minimum: -5000000000000, maximum: 5000000000000, description: The
            place's world x (units).}
        z: {type: number, minimum: -5000000000000, maximum: 5000000000000, description: The
            place's world z (units).}
    TerrainScatterRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        noise:
          type: string
          enum: [turbulence, unity, fbm, ridged]
          description: 'The kind of land; unity copies Mathf.PerlinNoise, and so ignores the
            seed. Default: turbulence.'
        octaves: {type: integer, minimum: 1, maximum: 16, description: 'Layers of noise, each
            finer and fainter than the last. Default: 4.'}
        frequency: {type: number, minimum: 0.000001, maximum: 100, description: 'Of the first
            octave; lower gives broader hills (cells/unit). Default: 0.03.'}
        height: {type: number, minimum: 0, maximum: 100000, description: 'Multiplies every
            height of the terrain (units). Default: 10.'}
        gain: {type: number, minimum: 0, maximum: 1, description: 'Each octave''s weight over
            the one before; higher is rougher. Default: 0.5.'}
        lacunarity: {type: number, minimum: 1, maximum: 8, description: 'Each octave''s frequency
            over the one before. Default: 2.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack whose items
            fill a layer''s pool, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        view_version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition
            of scatter''s own rules to use. Default: 1.'}
        variant: {type: string, minLength: 0, maxLength: 256, description: Any text. It gives
            other props on the same land. 0 to 256 bytes of UTF-8.}
        cx: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'Props
            stand from world x = cx * size, up to the next chunk (chunks). Default: 0.'}
        cz: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'Props
            stand from world z = cz * size, up to the next chunk (chunks). Default: 0.'}
        size: {type: integer, minimum: 1, maximum: 8192, description: 'The side of a chunk,
            which moves no prop (units). Default: 100.'}
        layers:
          type: array
          maxItems: 32
          items: {$ref: '#/components/schemas/TerrainScatterLayersItem'}
          description: 'The kinds of prop. An earlier layer has the right of way, so put large
            things first. Default: [].'
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each prop''s height in JSON. Default: 3.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Suit the glb to this engine''s importer. Default: none.'
        format:
          type: string
          enum: [json, png, glb]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    TerrainScatterReply:
      type: object
      required: [generator, version, seed, parameters, props]
      properties:
        generator: {type: string, const: terrain/scatter}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [noise, octaves, frequency, height, gain, lacunarity, view_version, variant,
            cx, cz, size, layers, decimals, engine, format]
          properties:
            noise:
              type: string
              enum: [turbulence, unity, fbm, ridged]
            octaves: {type: integer, minimum: 1, maximum: 16}
            frequency: {type: number, minimum: 0.000001, maximum: 100}
            height: {type: number, minimum: 0, maximum: 100000}
            gain: {type: number, minimum: 0, maximum: 1}
            lacunarity: {type: number, minimum: 1, maximum: 8}
            pack: {type: string, minLength: 0, maxLength: 129}
            view_version: {type: integer, minimum: 1, maximum: 1}
            variant: {type: string, minLength: 0, maxLength: 256}
            cx: {type: integer, minimum: -1000000000, maximum: 1000000000}
            cz: {type: integer, minimum: -1000000000, maximum: 1000000000}
            size: {type: integer, minimum: 1, maximum: 8192}
            layers:
              type: array
              maxItems: 32
              items: {$ref: '#/components/schemas/TerrainScatterLayersItem'}
            decimals: {type: integer, minimum: 0, maximum: 9}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json, png, glb]
        props:
          type: array
          description: The props of this chunk, by layer, then by z, then by x.
          items: {$ref: '#/components/schemas/GroundProp'}
    TerrainScatterLayersItem:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: 'Its own name, which
            seeds its places and ids. 1 to 64 bytes of UTF-8.'}
        spacing: {type: number, minimum: 0.25, maximum: 10000, description: 'The least distance
            between two of its props (units). Default: 8.'}
        radius: {type: number, minimum: 0, maximum: 64, description: 'Props of two layers
            keep the sum of their radii apart (units). Default: 0.5.'}
        density: {type: number, minimum: 0, maximum: 1, description: 'The share of its places
            that get a prop. Default: 1.'}
        clumping: {type: number, minimum: 0, maximum: 1, description: 'How much it thins out
            between clumps; 1 leaves clearings. Default: 0.'}
        clump_size: {type: number, minimum: 2, maximum: 100000, description: 'About how wide
            a clump is (units). Default: 50.'}
        biomes: {type: string, minLength: 0, maxLength: 1024, description: 'The biomes that
            it stands in, such as forest,taiga; with none, any. 0 to 1024 bytes of UTF-8.'}
        min_height: {type: number, minimum: -10000000, maximum: 10000000, description: 'The
            lowest ground for it (units). Default: -10000000.'}
        max_height: {type: number, minimum: -10000000, maximum: 10000000, description: 'The
            highest ground for it (units). Default: 10000000.'}
        min_slope: {type: number, minimum: 0, maximum: 90, description: 'The gentlest ground
            for it (degrees). Default: 0.'}
        max_slope: {type: number, minimum: 0, maximum: 90, description: 'The steepest ground
            for it (degrees). Default: 90.'}
        min_water_distance: {type: number, minimum: 0, maximum: 64, description: 'No water
            may be this near (units). Default: 0.'}
        max_water_distance: {type: number, minimum: 1, maximum: 64, description: 'Some water
            must be this near; 64 means that none is needed (units). Default: 64.'}
        water:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands under water. Default: avoid.'
        rivers:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands in rivers. Default: avoid.'
        roads:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands on roads. Default: avoid.'
        towns:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands in towns. Default: avoid.'
        min_scale: {type: number, minimum: 0.001, maximum: 1000, description: 'The smallest
            scale of a prop. Default: 1.'}
        max_scale: {type: number, minimum: 0.001, maximum: 1000, description: 'The largest
            scale of a prop. Default: 1.'}
        names: {type: string, minLength: 0, maxLength: 1024, description: 'Names to draw from,
            with weights, such as oak:3,pine; with none, the layer''s name. 0 to 1024 bytes
            of UTF-8.'}
        pool:
          type: string
          enum: [none, chest, treasure, shop, secret]
          description: 'Draw names from this pool of the pack''s items, in place of names.
            Default: none.'
    WorldRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        cx: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'The chunk
            starts at world x = cx * size (chunks). Default: 0.'}
        cz: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'The chunk
            starts at world z = cz * size (chunks). Default: 0.'}
        size: {type: integer, minimum: 1, maximum: 3200000, description: 'The side of a chunk:
            at most 4,096 steps (units). Default: 128.'}
        step: {type: integer, minimum: 1, maximum: 3200000, description: 'From one sample
            to the next, for less detail far away; a divisor of size (units). Default: 1.'}
        scale: {type: integer, minimum: 2000, maximum: 200000, description: 'About how wide
            the largest landmasses are, such as the one at the origin (units). Default: 48000.'}
        mountains: {type: number, minimum: 0, maximum: 1, description: 'About what share of
            the land is mountain ranges. Default: 0.4.'}
        sea: {type: number, minimum: 0, maximum: 1, description: 'From broad lands at 0 to
            small, scattered ones at 1. Default: 0.5.'}
        rain: {type: number, minimum: 0, maximum: 1, description: 'From desert at 0 to forest
            with many rivers at 1. Default: 0.5.'}
        warmth: {type: number, minimum: 0, maximum: 1, description: 'From polar at 0 to tropical
            at 1. Default: 0.5.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each height in JSON. Default: 3.'}
        mesh: {type: boolean, description: 'Add vertices, UVs and triangles to JSON. Default:
            false.'}
        normals: {type: boolean, description: 'Add a normal for each sample to JSON and glb.
            Default: false.'}
        biomes: {type: boolean, description: 'Add a biome for each sample to JSON, and colour
            png and glb by it. Default: false.'}
        moisture: {type: boolean, description: 'Add each sample''s moisture to JSON, from
            0 to 1. Default: false.'}
        temperature: {type: boolean, description: 'Add each sample''s temperature to JSON,
            in degrees Celsius. Default: false.'}
        skirt: {type: number, minimum: 0, maximum: 100000, description: 'How far a wall hangs
            from a mesh''s edges, to hide gaps between levels of detail (units). Default:
            0.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Suit meshes and 16-bit heights to this engine''s importer. Default:
            none.'
        splat_biomes:
          type: array
          maxItems: 82
          items: {$ref: '#/components/schemas/WorldSplatBiomesItem'}
          description: 'Moves biomes to other channels of a splat map. Default: [].'
        format:
          type: string
          enum: [json, png, f32, raw16, png16, glb, splat]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    WorldReply:
      type: object
      required: [generator, version, seed, parameters, origin, samples, min, max, heights,
        water]
      properties:
        generator: {type: string, const: world}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [cx, cz, size, step, scale, mountains, sea, rain, warmth, decimals, mesh,
            normals, biomes, moisture, temperature, splat_biomes, format]
          properties:
            cx: {type: integer, minimum: -1000000000, maximum: 1000000000}
            cz: {type: integer, minimum: -1000000000, maximum: 1000000000}
            size: {type: integer, minimum: 1, maximum: 3200000}
            step: {type: integer, minimum: 1, maximum: 3200000}
            scale: {type: integer, minimum: 2000, maximum: 200000}
            mountains: {type: number, minimum: 0, maximum: 1}
            sea: {type: number, minimum: 0, maximum: 1}
            rain: {type: number, minimum: 0, maximum: 1}
            warmth: {type: number, minimum: 0, maximum: 1}
            pack: {type: string, minLength: 0, maxLength: 129}
            decimals: {type: integer, minimum: 0, maximum: 9}
            mesh: {type: boolean}
            normals: {type: boolean}
            biomes: {type: boolean}
            moisture: {type: boolean}
            temperature: {type: boolean}
            skirt: {type: number, minimum: 0, maximum: 100000}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            splat_biomes:
              type: array
              maxItems: 82
              items: {$ref: '#/components/schemas/WorldSplatBiomesItem'}
            format:
              type: string
              enum: [json, png, f32, raw16, png16, glb, splat]
        origin: {$ref: '#/components/schemas/TerrainOrigin'}
        samples: {type: integer, minimum: 2, description: 'Samples on each side, which is
            `size / step + 1`.'}
        min: {type: number, description: The lowest of this chunk's heights.}
        max: {type: number, description: The highest of this chunk's heights.}
        heights:
          type: array
          description: The ground's height at each sample, at index `z * samples + x`.
          items: {type: number}
        water:
          type: array
          description: The water's level at each sample. It equals the height where the ground
            is dry.
          items: {type: number, minimum: 0}
        normals:
          type: array
          description: With `normals`, the x, y and z of a unit vector for each sample.
          items: {type: number, minimum: -1, maximum: 1}
        biomes:
          type: array
          description: With `biomes`, an id from `legend` for each sample.
          items: {type: integer, minimum: 0}
        legend:
          type: array
          description: With `biomes`, every biome, in the order of their ids.
          items: {$ref: '#/components/schemas/TerrainBiome'}
        sea_level: {type: number, description: 'With `biomes`, the level of the sea, which
            is 0.'}
        mesh: {$ref: '#/components/schemas/TerrainMesh'}
        moisture:
          type: array
          description: With `moisture`, from 0 for desert to 1 for the wettest ground.
          items: {type: number, minimum: 0, maximum: 1}
        temperature:
          type: array
          description: With `temperature`, the year's mean at each sample, in degrees Celsius.
          items: {type: number}
    WorldSplatBiomesItem:
      type: object
      required: [biome, channel]
      properties:
        biome: {type: string, minLength: 1, maxLength: 256, description: A name from the legend.
            1 to 256 bytes of UTF-8.}
        channel: {type: integer, minimum: 0, maximum: 3, description: '0 for red, 1 for green,
            2 for blue or 3 for alpha.'}
    WorldFeaturesRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        min_x: {type: number, minimum: -4096000004096, maximum: 4096000004096, description: 'The
            area''s west edge. With all four edges 0, it is the landmass at the origin (units).
            Default: 0.'}
        min_z: {type: number, minimum: -4096000004096, maximum: 4096000004096, description: 'The
            area''s south edge (units). Default: 0.'}
        max_x: {type: number, minimum: -4096000004096, maximum: 4096000004096, description: 'The
            area''s east edge, at most 3,200,000 from the west one (units). Default: 0.'}
        max_z: {type: number, minimum: -4096000004096, maximum: 4096000004096, description: 'The
            area''s north edge, at most 3,200,000 from the south one (units). Default: 0.'}
        scale: {type: integer, minimum: 2000, maximum: 200000, description: 'About how wide
            the largest landmasses are, such as the one at the origin (units). Default: 48000.'}
        mountains: {type: number, minimum: 0, maximum: 1, description: 'About what share of
            the land is mountain ranges. Default: 0.4.'}
        sea: {type: number, minimum: 0, maximum: 1, description: 'From broad lands at 0 to
            small, scattered ones at 1. Default: 0.5.'}
        rain: {type: number, minimum: 0, maximum: 1, description: 'From desert at 0 to forest
            with many rivers at 1. Default: 0.5.'}
        warmth: {type: number, minimum: 0, maximum: 1, description: 'From polar at 0 to tropical
            at 1. Default: 0.5.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        pixels: {type: integer, minimum: 16, maximum: 4096, description: 'The most along a
            side of the png (pixels). Default: 1024.'}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    WorldFeaturesReply:
      type: object
      required: [generator, version, seed, parameters, spawn, area, landmasses, towns, lakes,
        roads, rivers]
      properties:
        generator: {type: string, const: world/features}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [min_x, min_z, max_x, max_z, scale, mountains, sea, rain, warmth, pixels,
            format]
          properties:
            min_x: {type: number, minimum: -4096000004096, maximum: 4096000004096}
            min_z: {type: number, minimum: -4096000004096, maximum: 4096000004096}
            max_x: {type: number, minimum: -4096000004096, maximum: 4096000004096}
            max_z: {type: number, minimum: -4096000004096, maximum: 4096000004096}
            scale: {type: integer, minimum: 2000, maximum: 200000}
            mountains: {type: number, minimum: 0, maximum: 1}
            sea: {type: number, minimum: 0, maximum: 1}
            rain: {type: number, minimum: 0, maximum: 1}
            warmth: {type: number, minimum: 0, maximum: 1}
            pack: {type: string, minLength: 0, maxLength: 129}
            pixels: {type: integer, minimum: 16, maximum: 4096}
            format:
              type: string
              enum: [json, png]
        spawn: {$ref: '#/components/schemas/WorldSpawn'}
        area: {$ref: '#/components/schemas/WorldArea'}
        landmasses:
          type: array
          description: The landmasses whose bounds touch the area.
          items: {$ref: '#/components/schemas/WorldLandmass'}
        towns:
          type: array
          description: The towns that touch the area. Each is level at `y` within its `radius`.
          items: {$ref: '#/components/schemas/WorldPlace'}
        lakes:
          type: array
          description: The lakes that may touch the area. Each lies within its `radius`.
          items: {$ref: '#/components/schemas/WorldPlace'}
        roads:
          type: array
          description: The roads that touch the area, each whole.
          items: {$ref: '#/components/schemas/WorldRoad'}
        rivers:
          type: array
          description: The rivers that touch the area, each whole.
          items: {$ref: '#/components/schemas/WorldRiver'}
    WorldWindowRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        x: {type: number, minimum: -4096000000000, maximum: 4096000000000, description: 'The
            player''s world x (units). Default: 0.'}
        z: {type: number, minimum: -4096000000000, maximum: 4096000000000, description: 'The
            player''s world z (units). Default: 0.'}
        radius: {type: integer, minimum: 0, maximum: 64, description: 'How far the window
            reaches on each side of the player''s chunk (chunks). Default: 1.'}
        lods:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/WorldWindowLodsItem'}
          description: 'Rings of detail round the player''s chunk, in place of radius and
            step. Default: [].'
        view: {type: number, minimum: 0, maximum: 1000000, description: 'Keep only chunks
            whose nearest edge is this close on both axes; 0 keeps all (units). Default: 0.'}
        have:
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/WorldWindowHaveItem'}
          description: 'The chunks that the client has loaded. Default: [].'
        chunk_format:
          type: string
          enum: [json, png, f32, raw16, png16, glb, splat]
          description: 'The format that each chunk''s url asks for. Default: json.'
        size: {type: integer, minimum: 1, maximum: 3200000, description: 'The side of a chunk:
            at most 4,096 steps (units). Default: 128.'}
        step: {type: integer, minimum: 1, maximum: 3200000, description: 'From one sample
            to the next, for less detail far away; a divisor of size (units). Default: 1.'}
        scale: {type: integer, minimum: 2000, maximum: 200000, description: 'About how wide
            the largest landmasses are, such as the one at the origin (units). Default: 48000.'}
        mountains: {type: number, minimum: 0, maximum: 1, description: 'About what share of
            the land is mountain ranges. Default: 0.4.'}
        sea: {type: number, minimum: 0, maximum: 1, description: 'From broad lands at 0 to
            small, scattered ones at 1. Default: 0.5.'}
        rain: {type: number, minimum: 0, maximum: 1, description: 'From desert at 0 to forest
            with many rivers at 1. Default: 0.5.'}
        warmth: {type: number, minimum: 0, maximum: 1, description: 'From polar at 0 to tropical
            at 1. Default: 0.5.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each height in JSON. Default: 3.'}
        mesh: {type: boolean, description: 'Add vertices, UVs and triangles to JSON. Default:
            false.'}
        normals: {type: boolean, description: 'Add a normal for each sample to JSON and glb.
            Default: false.'}
        biomes: {type: boolean, description: 'Add a biome for each sample to JSON, and colour
            png and glb by it. Default: false.'}
        moisture: {type: boolean, description: 'Add each sample''s moisture to JSON, from
            0 to 1. Default: false.'}
        temperature: {type: boolean, description: 'Add each sample''s temperature to JSON,
            in degrees Celsius. Default: false.'}
        skirt: {type: number, minimum: 0, maximum: 100000, description: 'How far a wall hangs
            from a mesh''s edges, to hide gaps between levels of detail (units). Default:
            0.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Suit meshes and 16-bit heights to this engine''s importer. Default:
            none.'
        splat_biomes:
          type: array
          maxItems: 82
          items: {$ref: '#/components/schemas/WorldWindowSplatBiomesItem'}
          description: 'Moves biomes to other channels of a splat map. Default: [].'
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    WorldWindowReply:
      type: object
      required: [generator, version, seed, parameters, center, chunks, load, unload]
      properties:
        generator: {type: string, const: world/window}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [x, z, radius, view, have, chunk_format, size, step, scale, mountains,
            sea, rain, warmth, decimals, mesh, normals, biomes, moisture, temperature, splat_biomes,
            format]
          properties:
            x: {type: number, minimum: -4096000000000, maximum: 4096000000000}
            z: {type: number, minimum: -4096000000000, maximum: 4096000000000}
            radius: {type: integer, minimum: 0, maximum: 64}
            lods:
              type: array
              maxItems: 16
              items: {$ref: '#/components/schemas/WorldWindowLodsItem'}
            view: {type: number, minimum: 0, maximum: 1000000}
            have:
              type: array
              maxItems: 20000
              items: {$ref: '#/components/schemas/WorldWindowHaveItem'}
            chunk_format:
              type: string
              enum: [json, png, f32, raw16, png16, glb, splat]
            size: {type: integer, minimum: 1, maximum: 3200000}
            step: {type: integer, minimum: 1, maximum: 3200000}
            scale: {type: integer, minimum: 2000, maximum: 200000}
            mountains: {type: number, minimum: 0, maximum: 1}
            sea: {type: number, minimum: 0, maximum: 1}
            rain: {type: number, minimum: 0, maximum: 1}
            warmth: {type: number, minimum: 0, maximum: 1}
            pack: {type: string, minLength: 0, maxLength: 129}
            decimals: {type: integer, minimum: 0, maximum: 9}
            mesh: {type: boolean}
            normals: {type: boolean}
            biomes: {type: boolean}
            moisture: {type: boolean}
            temperature: {type: boolean}
            skirt: {type: number, minimum: 0, maximum: 100000}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            splat_biomes:
              type: array
              maxItems: 82
              items: {$ref: '#/components/schemas/WorldWindowSplatBiomesItem'}
            format:
              type: string
              enum: [json]
        center: {$ref: '#/components/schemas/TerrainPlace'}
        chunks:
          type: array
          description: The chunks round the player, nearest first.
          items: {$ref: '#/components/schemas/TerrainLink'}
        load:
          type: array
          description: Those of `chunks` that are not in `have` with that step, nearest first.
          items: {$ref: '#/components/schemas/TerrainLink'}
        unload:
          type: array
          description: Those of `have` that are not in `chunks`.
          items: {$ref: '#/components/schemas/TerrainPlace'}
        warning: {type: string, description: 'Present if a chunk may be over the default limits,
            so its `url` gets a 422.'}
    WorldWindowLodsItem:
      type: object
      required: [radius, step]
      properties:
        radius: {type: integer, minimum: 0, maximum: 64, description: How far the ring reaches
            on each side of the player's chunk (chunks).}
        step: {type: integer, minimum: 1, maximum: 16777216, description: The step of the
            ring's chunks; a divisor of size (units).}
    WorldWindowHaveItem:
      type: object
      required: [cx, cz]
      properties:
        cx: {type: integer, minimum: -1000000000, maximum: 1000000000, description: The chunk's
            place along x (chunks).}
        cz: {type: integer, minimum: -1000000000, maximum: 1000000000, description: The chunk's
            place along z (chunks).}
        step: {type: integer, minimum: 0, maximum: 16777216, description: 'The step that it
            was loaded with; 0 means that any step will do (units). Default: 0.'}
    WorldWindowSplatBiomesItem:
      type: object
      required: [biome, channel]
      properties:
        biome: {type: string, minLength: 1, maxLength: 256, description: A name from the legend.
            1 to 256 bytes of UTF-8.}
        channel: {type: integer, minimum: 0, maximum: 3, description: '0 for red, 1 for green,
            2 for blue or 3 for alpha.'}
    WorldPointsRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        scale: {type: integer, minimum: 2000, maximum: 200000, description: 'About how wide
            the largest landmasses are, such as the one at the origin (units). Default: 48000.'}
        mountains: {type: number, minimum: 0, maximum: 1, description: 'About what share of
            the land is mountain ranges. Default: 0.4.'}
        sea: {type: number, minimum: 0, maximum: 1, description: 'From broad lands at 0 to
            small, scattered ones at 1. Default: 0.5.'}
        rain: {type: number, minimum: 0, maximum: 1, description: 'From desert at 0 to forest
            with many rivers at 1. Default: 0.5.'}
        warmth: {type: number, minimum: 0, maximum: 1, description: 'From polar at 0 to tropical
            at 1. Default: 0.5.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        points:
          type: array
          maxItems: 100000
          items: {$ref: '#/components/schemas/WorldPointsPointsItem'}
          description: 'The places to look at. Default: [].'
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each height. Default: 3.'}
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    WorldPointsReply:
      type: object
      required: [generator, version, seed, parameters, points]
      properties:
        generator: {type: string, const: world/points}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [scale, mountains, sea, rain, warmth, points, decimals, format]
          properties:
            scale: {type: integer, minimum: 2000, maximum: 200000}
            mountains: {type: number, minimum: 0, maximum: 1}
            sea: {type: number, minimum: 0, maximum: 1}
            rain: {type: number, minimum: 0, maximum: 1}
            warmth: {type: number, minimum: 0, maximum: 1}
            pack: {type: string, minLength: 0, maxLength: 129}
            points:
              type: array
              maxItems: 100000
              items: {$ref: '#/components/schemas/WorldPointsPointsItem'}
            decimals: {type: integer, minimum: 0, maximum: 9}
            format:
              type: string
              enum: [json]
        points:
          type: array
          description: The ground at each place, in the order of the request.
          items: {$ref: '#/components/schemas/GroundPoint'}
    WorldPointsPointsItem:
      type: object
      required: [x, z]
      properties:
        x: {type: number, minimum: -5000000000000, maximum: 5000000000000, description: The
            place's world x (units).}
        z: {type: number, minimum: -5000000000000, maximum: 5000000000000, description: The
            place's world z (units).}
    WorldScatterRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        scale: {type: integer, minimum: 2000, maximum: 200000, description: 'About how wide
            the largest landmasses are, such as the one at the origin (units). Default: 48000.'}
        mountains: {type: number, minimum: 0, maximum: 1, description: 'About what share of
            the land is mountain ranges. Default: 0.4.'}
        sea: {type: number, minimum: 0, maximum: 1, description: 'From broad lands at 0 to
            small, scattered ones at 1. Default: 0.5.'}
        rain: {type: number, minimum: 0, maximum: 1, description: 'From desert at 0 to forest
            with many rivers at 1. Default: 0.5.'}
        warmth: {type: number, minimum: 0, maximum: 1, description: 'From polar at 0 to tropical
            at 1. Default: 0.5.'}
        pack: {type: string, minLength: 0, maxLength: 129, description: 'A pack of your own
            content, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        view_version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition
            of scatter''s own rules to use. Default: 1.'}
        variant: {type: string, minLength: 0, maxLength: 256, description: Any text. It gives
            other props on the same land. 0 to 256 bytes of UTF-8.}
        cx: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'Props
            stand from world x = cx * size, up to the next chunk (chunks). Default: 0.'}
        cz: {type: integer, minimum: -1000000000, maximum: 1000000000, description: 'Props
            stand from world z = cz * size, up to the next chunk (chunks). Default: 0.'}
        size: {type: integer, minimum: 1, maximum: 8192, description: 'The side of a chunk,
            which moves no prop (units). Default: 128.'}
        layers:
          type: array
          maxItems: 32
          items: {$ref: '#/components/schemas/WorldScatterLayersItem'}
          description: 'The kinds of prop. An earlier layer has the right of way, so put large
            things first. Default: [].'
        decimals: {type: integer, minimum: 0, maximum: 9, description: 'Decimal places of
            each prop''s height in JSON. Default: 3.'}
        engine:
          type: string
          enum: [none, unity, godot, unreal]
          description: 'Suit the glb to this engine''s importer. Default: none.'
        format:
          type: string
          enum: [json, png, glb]
          description: 'How the result is encoded. Default: json.'
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    WorldScatterReply:
      type: object
      required: [generator, version, seed, parameters, props]
      properties:
        generator: {type: string, const: world/scatter}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [scale, mountains, sea, rain, warmth, view_version, variant, cx, cz, size,
            layers, decimals, engine, format]
          properties:
            scale: {type: integer, minimum: 2000, maximum: 200000}
            mountains: {type: number, minimum: 0, maximum: 1}
            sea: {type: number, minimum: 0, maximum: 1}
            rain: {type: number, minimum: 0, maximum: 1}
            warmth: {type: number, minimum: 0, maximum: 1}
            pack: {type: string, minLength: 0, maxLength: 129}
            view_version: {type: integer, minimum: 1, maximum: 1}
            variant: {type: string, minLength: 0, maxLength: 256}
            cx: {type: integer, minimum: -1000000000, maximum: 1000000000}
            cz: {type: integer, minimum: -1000000000, maximum: 1000000000}
            size: {type: integer, minimum: 1, maximum: 8192}
            layers:
              type: array
              maxItems: 32
              items: {$ref: '#/components/schemas/WorldScatterLayersItem'}
            decimals: {type: integer, minimum: 0, maximum: 9}
            engine:
              type: string
              enum: [none, unity, godot, unreal]
            format:
              type: string
              enum: [json, png, glb]
        props:
          type: array
          description: The props of this chunk, by layer, then by z, then by x.
          items: {$ref: '#/components/schemas/GroundProp'}
    WorldScatterLayersItem:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: 'Its own name, which
            seeds its places and ids. 1 to 64 bytes of UTF-8.'}
        spacing: {type: number, minimum: 0.25, maximum: 10000, description: 'The least distance
            between two of its props (units). Default: 8.'}
        radius: {type: number, minimum: 0, maximum: 64, description: 'Props of two layers
            keep the sum of their radii apart (units). Default: 0.5.'}
        density: {type: number, minimum: 0, maximum: 1, description: 'The share of its places
            that get a prop. Default: 1.'}
        clumping: {type: number, minimum: 0, maximum: 1, description: 'How much it thins out
            between clumps; 1 leaves clearings. Default: 0.'}
        clump_size: {type: number, minimum: 2, maximum: 100000, description: 'About how wide
            a clump is (units). Default: 50.'}
        biomes: {type: string, minLength: 0, maxLength: 1024, description: 'The biomes that
            it stands in, such as forest,taiga; with none, any. 0 to 1024 bytes of UTF-8.'}
        min_height: {type: number, minimum: -10000000, maximum: 10000000, description: 'The
            lowest ground for it (units). Default: -10000000.'}
        max_height: {type: number, minimum: -10000000, maximum: 10000000, description: 'The
            highest ground for it (units). Default: 10000000.'}
        min_slope: {type: number, minimum: 0, maximum: 90, description: 'The gentlest ground
            for it (degrees). Default: 0.'}
        max_slope: {type: number, minimum: 0, maximum: 90, description: 'The steepest ground
            for it (degrees). Default: 90.'}
        min_water_distance: {type: number, minimum: 0, maximum: 64, description: 'No water
            may be this near (units). Default: 0.'}
        max_water_distance: {type: number, minimum: 1, maximum: 64, description: 'Some water
            must be this near; 64 means that none is needed (units). Default: 64.'}
        water:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands under water. Default: avoid.'
        rivers:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands in rivers. Default: avoid.'
        roads:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands on roads. Default: avoid.'
        towns:
          type: string
          enum: [avoid, allow, only]
          description: 'Whether it stands in towns. Default: avoid.'
        min_scale: {type: number, minimum: 0.001, maximum: 1000, description: 'The smallest
            scale of a prop. Default: 1.'}
        max_scale: {type: number, minimum: 0.001, maximum: 1000, description: 'The largest
            scale of a prop. Default: 1.'}
        names: {type: string, minLength: 0, maxLength: 1024, description: 'Names to draw from,
            with weights, such as oak:3,pine; with none, the layer''s name. 0 to 1024 bytes
            of UTF-8.'}
        pool:
          type: string
          enum: [none, chest, treasure, shop, secret]
          description: 'Draw names from this pool of the pack''s items, in place of names.
            Default: none.'
    CrowdRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: 'The first tick
            returned, at 60 a second (ticks). Default: 600.'}
        frames: {type: integer, minimum: 1, maximum: 10000, description: 'How many ticks are
            returned. Default: 1.'}
        every: {type: integer, minimum: 1, maximum: 2000000000, description: 'From one returned
            tick to the next (ticks). Default: 1.'}
        agents: {type: integer, minimum: 1, maximum: 100000, description: 'How many agents
            appear in all. Default: 30.'}
        spawn_interval: {type: number, minimum: 0, maximum: 3600, description: 'From one agent''s
            appearance to the next; 0 spreads them all over the field at once (s). Default:
            1.'}
        range: {type: number, minimum: 0, maximum: 1000, description: 'Targets lie within
            this of the origin, on both axes (m). Default: 25.'}
        move_speed: {type: number, minimum: 0.1, maximum: 50, description: 'How fast an agent
            walks at full speed (m/s). Default: 3.'}
        turn_rate: {type: number, minimum: 10, maximum: 720, description: 'How fast an agent
            turns at full speed (degrees/s). Default: 180.'}
        stop_distance: {type: number, minimum: 0, maximum: 1000, description: 'An agent stops
            once it is this near its target (m). Default: 5.'}
        fire:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/CrowdFireItem'}
          description: 'When the fire button is held; an agent that appears then is a teddy.
            Default: [].'
        teddy_share: {type: number, minimum: 0, maximum: 1, description: 'The chance of a
            teddy when fire is not held. Default: 0.'}
        avoid: {type: boolean, description: 'Whether agents keep clear of each other. Default:
            false.'}
        radius: {type: number, minimum: 0.05, maximum: 10, description: 'Of an agent''s body,
            for avoidance, obstacles and pictures (m). Default: 0.3.'}
        obstacles:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CrowdObstaclesItem'}
          description: 'Circles that agents walk round, with or without avoid. Default: [].'
        save: {type: boolean, description: 'Add the last frame''s state to the reply, so that
            a later request can start there. Default: false.'}
        state: {type: string, minLength: 0, maxLength: 4000000, description: A state from
            an earlier reply to start from; tick still counts from 0. 0 to 4000000 bytes of
            UTF-8.}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    CrowdReply:
      type: object
      required: [generator, version, seed, parameters, frames]
      properties:
        generator: {type: string, const: crowd}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [tick, frames, every, agents, spawn_interval, range, move_speed, turn_rate,
            stop_distance, fire, teddy_share, avoid, radius, obstacles, format]
          properties:
            tick: {type: integer, minimum: 0, maximum: 2000000000}
            frames: {type: integer, minimum: 1, maximum: 10000}
            every: {type: integer, minimum: 1, maximum: 2000000000}
            agents: {type: integer, minimum: 1, maximum: 100000}
            spawn_interval: {type: number, minimum: 0, maximum: 3600}
            range: {type: number, minimum: 0, maximum: 1000}
            move_speed: {type: number, minimum: 0.1, maximum: 50}
            turn_rate: {type: number, minimum: 10, maximum: 720}
            stop_distance: {type: number, minimum: 0, maximum: 1000}
            fire:
              type: array
              maxItems: 10000
              items: {$ref: '#/components/schemas/CrowdFireItem'}
            teddy_share: {type: number, minimum: 0, maximum: 1}
            avoid: {type: boolean}
            radius: {type: number, minimum: 0.05, maximum: 10}
            obstacles:
              type: array
              maxItems: 1000
              items: {$ref: '#/components/schemas/CrowdObstaclesItem'}
            save: {type: boolean}
            state: {type: string, minLength: 0, maxLength: 4000000}
            format:
              type: string
              enum: [json, png]
        frames:
          type: array
          description: The ticks `tick`, `tick + every` and so on, `frames` in all.
          items: {$ref: '#/components/schemas/CrowdFrame'}
        state: {type: string, pattern: '^[A-Za-z0-9_-]+$', description: 'With `save`, the
            last frame''s state. Send it back as `state` to go on.'}
    CrowdFireItem:
      type: object
      required: [from, to]
      properties:
        from: {type: integer, minimum: 0, maximum: 2000000000, description: The first tick
            on which fire is held (ticks).}
        to: {type: integer, minimum: 0, maximum: 2000000000, description: The last tick on
            which fire is held (ticks).}
    CrowdObstaclesItem:
      type: object
      required: [x, z, radius]
      properties:
        x: {type: number, minimum: -1000, maximum: 1000, description: The x of its centre
            (m).}
        z: {type: number, minimum: -1000, maximum: 1000, description: The z of its centre
            (m).}
        radius: {type: number, minimum: 0, maximum: 1000, description: From its centre to
            its edge (m).}
    SnakesRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: 'The first tick
            returned, at 60 a second (ticks). Default: 600.'}
        frames: {type: integer, minimum: 1, maximum: 10000, description: 'How many ticks are
            returned. Default: 1.'}
        every: {type: integer, minimum: 1, maximum: 2000000000, description: 'From one returned
            tick to the next (ticks). Default: 1.'}
        snakes: {type: integer, minimum: 1, maximum: 2000, description: 'How many snakes play,
            players included. Default: 10.'}
        start_length: {type: integer, minimum: 1, maximum: 250, description: 'The length of
            a new snake, head included (nodes). Default: 6.'}
        food: {type: integer, minimum: 0, maximum: 100000, description: 'How many pellets
            of weight 1 are in the arena at all times. Default: 200.'}
        half_width: {type: number, minimum: 1, maximum: 500, description: 'From the centre
            to the left and right walls (units). Default: 13.'}
        half_height: {type: number, minimum: 1, maximum: 500, description: 'From the centre
            to the top and bottom walls (units). Default: 7.'}
        players: {type: integer, minimum: 0, maximum: 2000, description: 'How many snakes,
            from id 0 up, obey inputs in place of the AI. Default: 0.'}
        inputs:
          type: array
          maxItems: 40000
          items: {$ref: '#/components/schemas/SnakesInputsItem'}
          description: 'The players'' joystick positions, in any order, each held until that
            snake''s next. Default: [].'
        respawn: {type: boolean, description: 'Whether a dead snake returns after two seconds.
            Default: true.'}
        save: {type: boolean, description: 'Add the last frame''s state to the reply, so that
            a later request can start there. Default: false.'}
        state: {type: string, minLength: 0, maxLength: 4000000, description: A state from
            an earlier reply to start from; tick still counts from 0. 0 to 4000000 bytes of
            UTF-8.}
        format:
          type: string
          enum: [json, png]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    SnakesReply:
      type: object
      required: [generator, version, seed, parameters, frames]
      properties:
        generator: {type: string, const: snakes}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [tick, frames, every, snakes, start_length, food, half_width, half_height,
            players, inputs, respawn, format]
          properties:
            tick: {type: integer, minimum: 0, maximum: 2000000000}
            frames: {type: integer, minimum: 1, maximum: 10000}
            every: {type: integer, minimum: 1, maximum: 2000000000}
            snakes: {type: integer, minimum: 1, maximum: 2000}
            start_length: {type: integer, minimum: 1, maximum: 250}
            food: {type: integer, minimum: 0, maximum: 100000}
            half_width: {type: number, minimum: 1, maximum: 500}
            half_height: {type: number, minimum: 1, maximum: 500}
            players: {type: integer, minimum: 0, maximum: 2000}
            inputs:
              type: array
              maxItems: 40000
              items: {$ref: '#/components/schemas/SnakesInputsItem'}
            respawn: {type: boolean}
            save: {type: boolean}
            state: {type: string, minLength: 0, maxLength: 4000000}
            format:
              type: string
              enum: [json, png]
        frames:
          type: array
          description: The ticks `tick`, `tick + every` and so on.
          items: {$ref: '#/components/schemas/SnakesFrame'}
        state: {type: string, pattern: '^[A-Za-z0-9_-]+$', description: 'With `save`, the
            last frame''s state. Send it back as `state` to go on.'}
    SnakesInputsItem:
      type: object
      required: [tick, heading]
      properties:
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: The tick that
            the player saw; the input acts from the next step (ticks).}
        snake: {type: integer, minimum: 0, maximum: 1999, description: 'The id of a player''s
            snake. Default: 0.'}
        heading: {type: number, minimum: -1000000, maximum: 1000000, description: 'Where the
            joystick points, anticlockwise from +x; 270 and -90 are the same (degrees).'}
        boost: {type: boolean, description: 'Whether the boost button is down. Default: false.'}
    SnakesScoreRequest:
      type: object
      required: [seed]
      properties:
        seed: {type: string, minLength: 1, maxLength: 256, description: Any text. One seed
            always gives one result. 1 to 256 bytes of UTF-8.}
        version: {type: integer, minimum: 1, maximum: 1, description: 'Which edition of the
            rules to use. Default: 1.'}
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: 'The tick at which
            the game is scored, at 60 a second (ticks). Default: 600.'}
        snakes: {type: integer, minimum: 1, maximum: 2000, description: 'How many snakes play,
            players included. Default: 10.'}
        start_length: {type: integer, minimum: 1, maximum: 250, description: 'The length of
            a new snake, head included (nodes). Default: 6.'}
        food: {type: integer, minimum: 0, maximum: 100000, description: 'How many pellets
            of weight 1 are in the arena at all times. Default: 200.'}
        half_width: {type: number, minimum: 1, maximum: 500, description: 'From the centre
            to the left and right walls (units). Default: 13.'}
        half_height: {type: number, minimum: 1, maximum: 500, description: 'From the centre
            to the top and bottom walls (units). Default: 7.'}
        players: {type: integer, minimum: 0, maximum: 2000, description: 'How many snakes,
            from id 0 up, obey inputs in place of the AI. Default: 0.'}
        inputs:
          type: array
          maxItems: 40000
          items: {$ref: '#/components/schemas/SnakesScoreInputsItem'}
          description: 'The players'' joystick positions, in any order, each held until that
            snake''s next. Default: [].'
        respawn: {type: boolean, description: 'Whether a dead snake returns after two seconds.
            Default: true.'}
        format:
          type: string
          enum: [json]
          description: 'How the result is encoded. Default: json.'
        pack: {type: string, minLength: 0, maxLength: 129, description: 'The pack that has
            the preset, as NAME or NAME@ID. 0 to 129 bytes of UTF-8.'}
        preset: {type: string, minLength: 0, maxLength: 256, description: 'One of the pack''s
            presets, which fills in what is left out. 0 to 256 bytes of UTF-8.'}
    SnakesScoreReply:
      type: object
      required: [generator, version, seed, parameters, tick, hash, players]
      properties:
        generator: {type: string, const: snakes/score}
        version: {type: integer}
        seed: {type: string}
        parameters:
          type: object
          required: [tick, snakes, start_length, food, half_width, half_height, players, respawn,
            format]
          properties:
            tick: {type: integer, minimum: 0, maximum: 2000000000}
            snakes: {type: integer, minimum: 1, maximum: 2000}
            start_length: {type: integer, minimum: 1, maximum: 250}
            food: {type: integer, minimum: 0, maximum: 100000}
            half_width: {type: number, minimum: 1, maximum: 500}
            half_height: {type: number, minimum: 1, maximum: 500}
            players: {type: integer, minimum: 0, maximum: 2000}
            inputs:
              type: array
              maxItems: 40000
              items: {$ref: '#/components/schemas/SnakesScoreInputsItem'}
            respawn: {type: boolean}
            format:
              type: string
              enum: [json]
        tick: {type: integer, minimum: 0}
        hash: {type: string, pattern: '^[0-9a-f]{16}$', description: 'Of the game''s state,
            as in the frame of that tick.'}
        players:
          type: array
          description: In the order of their ids.
          items: {$ref: '#/components/schemas/SnakesPlayerScore'}
    SnakesScoreInputsItem:
      type: object
      required: [tick, heading]
      properties:
        tick: {type: integer, minimum: 0, maximum: 2000000000, description: The tick that
            the player saw; the input acts from the next step (ticks).}
        snake: {type: integer, minimum: 0, maximum: 1999, description: 'The id of a player''s
            snake. Default: 0.'}
        heading: {type: number, minimum: -1000000, maximum: 1000000, description: 'Where the
            joystick points, anticlockwise from +x; 270 and -90 are the same (degrees).'}
        boost: {type: boolean, description: 'Whether the boost button is down. Default: false.'}
