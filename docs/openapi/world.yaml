replies:
  world:
    example: seed=alpha&size=2&scale=2000
    required: [origin, samples, min, max, heights, water]
    properties:
      origin: {$ref: '#/components/schemas/TerrainOrigin'}
      samples:
        type: integer
        minimum: 2
        description: Samples on each side, which is `size / step + 1`.
      min: {type: number, description: The lowest of this chunk's heights.}
      max: {type: number, description: The highest of this chunk's heights.}
      heights:
        type: array
        description: The ground's height at each sample, at index `z * samples + x`.
        items: {type: number}
      water:
        type: array
        description: The water's level at each sample. It equals the height where the ground is dry.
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
      sea_level: {type: number, description: 'With `biomes`, the level of the sea, which is 0.'}
      mesh: {$ref: '#/components/schemas/TerrainMesh'}
      moisture:
        type: array
        description: With `moisture`, from 0 for desert to 1 for the wettest ground.
        items: {type: number, minimum: 0, maximum: 1}
      temperature:
        type: array
        description: With `temperature`, the year's mean at each sample, in degrees Celsius.
        items: {type: number}
  world/features:
    example: seed=alpha&scale=2000&min_x=-1&max_x=1
    required: [spawn, area, landmasses, towns, lakes, roads, rivers]
    properties:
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
schemas:
  WorldSpawn:
    type: object
    description: Dry, level ground inland and outside towns, on which to start. It is at the origin.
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
  WorldId:
    type: string
    pattern: '^[0-9a-f]{16}$'
    description: A feature has one id in every request, and no other feature of its world has it.
  WorldPlace:
    type: object
    description: A town or a lake.
    required: [id, x, y, z, radius]
    properties:
      id: {$ref: '#/components/schemas/WorldId'}
      x: {type: number, description: 'East, of a town''s centre or of a deep place in a lake.'}
      y: {type: number, description: 'The height of a town''s ground, or of a lake''s water.'}
      z: {type: number, description: North.}
      radius: {type: number, minimum: 0, description: In units.}
  WorldRiver:
    type: object
    description: A river from its source to its mouth. It runs on through any lake.
    required: [id, joins, points]
    properties:
      id: {$ref: '#/components/schemas/WorldId'}
      joins:
        type: string
        description: The id of the river that it ends in. It is empty if it ends in the sea.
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
      bridge:
        type: boolean
        description: The road crosses water from here to its next point, and needs a bridge.
