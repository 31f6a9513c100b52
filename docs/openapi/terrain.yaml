replies:
  terrain:
    example: seed=alpha&size=2
    required: [origin, samples, min, max, heights]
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
      sea_level:
        type: number
        description: With `biomes`, the height below which the whole world is water.
      mesh: {$ref: '#/components/schemas/TerrainMesh'}
schemas:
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
      name: {type: string, description: 'Such as `deep_water` or `forest`.'}
      color:
        type: string
        pattern: '^#[0-9a-f]{6}$'
        description: Its sRGB colour in pictures and meshes.
      properties:
        type: array
        description: In `world`, those that a pack gives the biome. Absent if there are none.
        items: {$ref: '#/components/schemas/Property'}
  TerrainMesh:
    type: object
    description: With `mesh`, the chunk as triangles, with a vertex for each sample, then any skirt.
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
        description: With `skirt` and `normals`, the x, y and z of a unit vector for each vertex.
        items: {type: number, minimum: -1, maximum: 1}
