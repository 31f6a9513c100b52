# The views of ground. A name that starts with a slash stands for that view of every generator.
replies:
  /window:
    example: seed=alpha&x=-12.5&z=40&view=30
    required: [center, chunks, load, unload]
    properties:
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
      warning:
        type: string
        description: Present if a chunk may be over the default limits, so its `url` gets a 422.
  /points:
    example: 'seed=alpha&points=[{"x":12.5,"z":-40}]'
    required: [points]
    properties:
      points:
        type: array
        description: The ground at each place, in the order of the request.
        items: {$ref: '#/components/schemas/GroundPoint'}
  /scatter:
    example: 'seed=alpha&cx=1&size=16&layers=[{"name":"trees","spacing":8}]'
    required: [props]
    properties:
      props:
        type: array
        description: The props of this chunk, by layer, then by z, then by x.
        items: {$ref: '#/components/schemas/GroundProp'}
schemas:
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
      step:
        type: integer
        minimum: 1
        description: The step to load it with. `terrain/window` gives it only with `lods`.
      url:
        type: string
        pattern: '^/v1/[a-z]+\?'
        description: The path and query of the chunk, in `chunk_format`.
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
      water: {type: number, description: 'The level of the water, which equals `y` on dry ground.'}
  GroundProp:
    type: object
    description: One thing that stands on the ground.
    required: [id, layer, name, position, yaw, scale]
    properties:
      id:
        type: string
        pattern: '^[0-9a-f]{16}$'
        description: The same for this prop however the world is cut into chunks.
      layer: {type: string, description: The name of its layer.}
      name: {type: string, description: "From the layer's `names` or `pool`, or else its own."}
      position: {$ref: '#/components/schemas/GroundVector'}
      yaw:
        type: number
        minimum: 0
        exclusiveMaximum: 360
        description: Degrees about the y axis, which turn +z toward +x.
      scale: {type: number, description: From the layer's `min_scale` to its `max_scale`.}
