replies:
  /crowd:
    example: seed=alpha&agents=1&tick=300&goals=[{"mark":"boss_room"}]
    required: &required [bounds, goals, goals_left_out, spawns_left_out, frames]
    properties: &properties
      bounds: {$ref: '#/components/schemas/WalkingBounds'}
      goals:
        type: array
        description: The goals as they turned out on this floor. A mark can give several.
        items: {$ref: '#/components/schemas/WalkingGoal'}
      goals_left_out:
        type: array
        description: The indices of the request's `goals` that this seed's floor has no use for.
        items: {type: integer, minimum: 0}
      spawns_left_out:
        type: array
        description: The same for the request's `spawns`.
        items: {type: integer, minimum: 0}
      frames:
        type: array
        description: The ticks `tick`, `tick + every` and so on, `frames` in all.
        items: {$ref: '#/components/schemas/WalkingFrame'}
      state:
        type: string
        pattern: '^[A-Za-z0-9_-]+$'
        description: With `save`, the last frame's state. Send it back as `state` to go on.
  map/crowd:
    example: seed=alpha&agents=1&tick=300&text=......
    required: *required
    properties: *properties
schemas:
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
      source:
        type: integer
        minimum: -1
        description: Its index in the request's `goals`, or -1 if it is not from there.
      name: {type: string, description: 'Its own name, or that of what it marks. May be empty.'}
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
      hash:
        type: string
        pattern: '^[0-9a-f]{16}$'
        description: A hash of the whole state. It is the same however the tick was reached.
      agents:
        type: array
        description: Those that are on the floor, in the order of their ids.
        items: {$ref: '#/components/schemas/WalkingAgent'}
  WalkingAgent:
    type: object
    description: One agent. It has every field of an agent of `crowd`.
    required: [id, kind, position, heading, speed, direction, jump, dive, jumps, dives, target,
               targets_reached, targets_abandoned, goal, activity]
    properties:
      id: {type: integer, minimum: 0, description: It stays the same for the whole game.}
      kind: {type: string, description: 'A name from `kinds`, or `dude`.'}
      position: {$ref: '#/components/schemas/CrowdPosition'}
      heading:
        type: number
        minimum: 0
        exclusiveMaximum: 360
        description: Unity's yaw, in degrees clockwise from +z.
      speed:
        type: number
        minimum: 0
        maximum: 1
        description: For the animator, from standing to the speed of its kind.
      direction:
        type: number
        minimum: -1
        maximum: 1
        description: For the animator, from turning hard left to turning hard right.
      jump: {type: boolean, description: Always false.}
      dive: {type: boolean, description: Always false.}
      jumps: {type: integer, description: Always 0.}
      dives: {type: integer, description: Always 0.}
      target: {$ref: '#/components/schemas/CrowdPosition'}
      targets_reached: {type: integer, minimum: 0, description: The goals that it has reached.}
      targets_abandoned: {type: integer, description: Always 0.}
      goal:
        type: integer
        minimum: -1
        description: An index into the reply's `goals`, or -1 before its first.
      activity:
        type: string
        enum: [dwelling, waiting, walking]
        description: An agent that waits has a goal, and stands until there is room on the way.
