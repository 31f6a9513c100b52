replies:
  crowd:
    example: seed=alpha&agents=1&tick=300
    required: [frames]
    properties:
      frames:
        type: array
        description: The ticks `tick`, `tick + every` and so on, `frames` in all.
        items: {$ref: '#/components/schemas/CrowdFrame'}
      state:
        type: string
        pattern: '^[A-Za-z0-9_-]+$'
        description: With `save`, the last frame's state. Send it back as `state` to go on.
schemas:
  CrowdFrame:
    type: object
    description: The crowd at one tick.
    required: [tick, hash, agents]
    properties:
      tick: {type: integer, minimum: 0, description: 'Steps taken so far, at 60 a second.'}
      hash:
        type: string
        pattern: '^[0-9a-f]{16}$'
        description: >-
          A hash of the whole state. It is the same however the tick was reached, and later `fire`
          does not change it.
      agents:
        type: array
        description: Those that have appeared, in the order of their ids.
        items: {$ref: '#/components/schemas/CrowdAgent'}
  CrowdAgent:
    type: object
    description: One agent.
    required: [id, kind, position, heading, speed, direction, jump, dive, jumps, dives, target,
               targets_reached, targets_abandoned]
    properties:
      id: {type: integer, minimum: 0, description: Its index in `agents`.}
      kind: {type: string, enum: [dude, teddy], description: Fixed when it appears.}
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
        description: For the animator, from standing to walking at `move_speed`.
      direction:
        type: number
        minimum: -1
        maximum: 1
        description: For the animator, from turning hard left to turning hard right.
      jump: {type: boolean, description: Whether it jumps on this tick.}
      dive: {type: boolean, description: Whether it dives on this tick.}
      jumps: {type: integer, minimum: 0, description: 'Jumps so far, with any on this tick.'}
      dives: {type: integer, minimum: 0, description: 'Dives so far, with any on this tick.'}
      target: {$ref: '#/components/schemas/CrowdPosition'}
      targets_reached:
        type: integer
        minimum: 0
        description: Targets at which it has stopped. The first is the place where it appeared.
      targets_abandoned:
        type: integer
        minimum: 0
        description: Targets that it gave up because agents or obstacles barred the way.
  CrowdPosition:
    type: object
    description: A place on the ground, in metres.
    required: [x, 'y', z]
    properties:
      x: {type: number, description: To the right.}
      'y': {type: number, description: Up. Always 0.}
      z: {type: number, description: Forward.}
