# The routes and shapes that belong to no generator. docs/update_reference.py adds the rest.
openapi: 3.1.0
info:
  title: Seedbed
  version: '1'
  description: >-
    Game content from a seed. A request is a pure function of its parameters, so any cache may keep
    its reply and any replica may give it. The schemas show each value's plain form; the daemon also
    takes numbers, booleans and choices as real clients print them (docs/api.md). Every GET route
    answers HEAD, and every route answers OPTIONS. Replies may gain fields in later releases.
servers:
  - url: /
    description: The daemon that served this file, by default http://127.0.0.1:8080
security: []
tags:
  - {name: content, description: The generators.}
  - {name: catalogue, description: What there is.}
  - {name: admin, description: 'Jobs, the cache and pack files. These need the admin token.'}
  - {name: operations, description: Health and metrics.}
paths:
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
  /v1/assets/{name}:
    get:
      operationId: getPackPicture
      tags: [catalogue]
      summary: A picture that a pack's Tiled exports refer to
      description: Its name holds a hash of its pixels, so it never changes.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: The picture. Save it beside a map, under this name.
          content:
            image/png: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '404': {$ref: '#/components/responses/NotFound'}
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
      security: [{adminToken: []}]
      responses:
        '200':
          description: The bytes that `seedbed pack build` writes.
          content:
            application/octet-stream: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '404': {$ref: '#/components/responses/NotFound'}
    put:
      operationId: putPack
      tags: [admin]
      summary: Store a pack, as the latest of its name
      description: Once this has answered, the pack survives a crash. Earlier ids stay.
      security: [{adminToken: []}]
      requestBody:
        required: true
        description: What `seedbed pack build` writes, of up to 64 MiB.
        content:
          application/octet-stream: {}
      responses:
        '200': {$ref: '#/components/responses/Pack'}
        '201': {$ref: '#/components/responses/Pack'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
    delete:
      operationId: deletePack
      tags: [admin]
      summary: Delete an uploaded pack
      description: A job that uses it goes on with its own copy.
      security: [{adminToken: []}]
      responses:
        '200': {$ref: '#/components/responses/Pack'}
        '404': {$ref: '#/components/responses/NotFound'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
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
        '404': {$ref: '#/components/responses/NotFound'}
  /playground/{name}:
    get:
      operationId: getPlaygroundFile
      tags: [catalogue]
      summary: A file of the playground page
      description: These are the page's own, and their names may change in any release.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: A script, style sheet or icon.
          content:
            text/javascript: {}
            text/css: {}
            image/svg+xml: {}
        '304': {$ref: '#/components/responses/NotModified'}
        '404': {$ref: '#/components/responses/NotFound'}
  /v1/jobs:
    get:
      operationId: listJobs
      tags: [admin]
      summary: The jobs, latest first, without their findings
      security: [{adminToken: []}]
      responses:
        '200':
          description: The jobs.
          content:
            application/json:
              schema:
                type: object
                required: [jobs]
                properties:
                  jobs: {type: array, items: {$ref: '#/components/schemas/Job'}}
    post:
      operationId: startJob
      tags: [admin]
      summary: Queue a job
      description: Once this has answered 202, the job survives a crash and a restart.
      security: [{adminToken: []}]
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
                  vary: [{name: cx, from: -8, to: 8}, {name: cz, from: -8, to: 8}]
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
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '422': {$ref: '#/components/responses/CannotBeMet'}
  /v1/jobs/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string}}
    get:
      operationId: getJob
      tags: [admin]
      summary: A job, with its findings
      security: [{adminToken: []}]
      responses:
        '200': {$ref: '#/components/responses/Job'}
        '404': {$ref: '#/components/responses/NotFound'}
    delete:
      operationId: cancelJob
      tags: [admin]
      summary: Cancel a job
      description: What it has stored stays. A job that has already ended is left as it is.
      security: [{adminToken: []}]
      responses:
        '200': {$ref: '#/components/responses/Job'}
        '404': {$ref: '#/components/responses/NotFound'}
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
        '404': {$ref: '#/components/responses/NotFound'}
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
      security: [{adminToken: []}]
      responses:
        '200':
          description: The figures.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Cache'}
    delete:
      operationId: purgeCache
      tags: [admin]
      summary: Empty the cache
      security: [{adminToken: []}]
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
  /healthz:
    get:
      operationId: getHealth
      tags: [operations]
      summary: Whether the daemon is alive
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
  /readyz:
    get:
      operationId: getReadiness
      tags: [operations]
      summary: Whether the daemon should get traffic
      description: It is ready until it starts to shut down. Trouble with the cache does not count.
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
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
components:
  securitySchemes:
    adminToken:
      type: http
      scheme: bearer
      description: The daemon's SEEDBED_ADMIN_TOKEN, or what its --admin-token-file holds.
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
      schema: {type: string, enum: [HIT, MISS]}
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
      content: &problem
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unauthorized:
      description: The token is missing or wrong.
      content: *problem
    AdminDisabled:
      description: The daemon has no admin token.
      content: *problem
    NotFound:
      description: There is no such thing.
      content: *problem
    BodyTooLarge:
      description: The body is over 4 MiB, or a pack is over 64 MiB.
      content: *problem
    UrlTooLong:
      description: The URL is over 8 KiB, or has over 128 arguments.
      content: *problem
    CannotBeMet:
      description: Each value is valid, but the whole cannot be met or is over a limit.
      content: *problem
    Refused:
      description: >-
        A wrong method (405), too slow a request (408), a proxy's rate limit (429), or too large a
        head (431).
      content: *problem
    Unavailable:
      description: A queue is full, or the daemon is shutting down.
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema: {type: string}
      content: *problem
  schemas:
    Problem:
      type: object
      description: An RFC 9457 problem.
      required: [type, title, status, detail, errors]
      properties:
        type:
          type: string
          description: Stable, for programs to tell problems apart by. Later releases may add more.
          examples:
            - urn:seedbed:problem:invalid-request
            - urn:seedbed:problem:unauthorized
            - urn:seedbed:problem:admin-disabled
            - urn:seedbed:problem:not-found
            - urn:seedbed:problem:method-not-allowed
            - urn:seedbed:problem:request-timeout
            - urn:seedbed:problem:body-too-large
            - urn:seedbed:problem:url-too-long
            - urn:seedbed:problem:cannot-be-met
            - urn:seedbed:problem:rate-limited
            - urn:seedbed:problem:headers-too-large
            - urn:seedbed:problem:busy
            - urn:seedbed:problem:draining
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
            - param: room
              message: '"room" is not a parameter of dungeon. Did you mean rooms?'
    Catalogue:
      type: object
      required: [generators, formats, limits]
      properties:
        generators:
          type: array
          items:
            type: object
            required: [name, route, summary, versions, formats, cached, parameters, family, shapes,
                       main_parameters]
            properties:
              name: {type: string}
              route: {type: string}
              summary: {type: string}
              versions: {type: array, items: {type: integer}}
              formats: {type: array, items: {type: string}}
              cached: {type: boolean, description: Whether the daemon keeps its replies.}
              parameters: {type: array, items: {$ref: '#/components/schemas/Parameter'}}
              family:
                type: string
                description: For a view, the generator that it stands under. Otherwise its own name.
              shapes:
                type: array
                description: What it makes, such as `ground`, `tiles`, `figures` or `simulation`.
                items: {type: string}
              main_parameters:
                type: array
                description: The names of the parameters that a form should show first.
                items: {type: string}
              example_query:
                type: string
                description: >-
                  A query to start from, where the defaults show little. Each route of the family
                  takes the values that it has parameters for.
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
        packs: {type: array, items: {$ref: '#/components/schemas/Pack'}}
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
        latest:
          type: boolean
          description: After a PUT, whether the bare name now means it. A served folder comes first.
        bytes: {type: integer, description: Of its file.}
        rooms: {type: integer, description: How many it has.}
        maps: {type: array, description: Their names., items: {type: string}}
        presets: {type: array, items: {$ref: '#/components/schemas/PackPreset'}}
        pictures: {type: array, items: {$ref: '#/components/schemas/PackPicture'}}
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
        kind: {type: string, enum: [integer, decimal, boolean, choice, text, list]}
        required: {type: boolean}
        default_value: {type: string, description: As it would stand in a query.}
        follows: {type: string, description: It defaults to this other parameter's value.}
        min: {type: number, description: 'For text, in bytes; for a list, in items.'}
        max: {type: number}
        choices: {type: array, items: {type: string}}
        unit: {type: string}
        help: {type: string}
        since: {type: integer, description: 'The first version that has it, if not all do.'}
        late:
          type: boolean
          description: It stays out of a reply's parameters while it has its default.
        fields:
          type: array
          description: Those of a list's items.
          items: {$ref: '#/components/schemas/Parameter'}
    JobSpec:
      type: object
      properties:
        mode: {type: string, enum: [fill, regenerate, verify], description: 'By default, fill.'}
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
              parameters:
                type: object
                description: The values that all of the task's items share.
                additionalProperties: true
              file:
                type: string
                description: For an export, a template for the items' file names.
              vary:
                type: array
                description: The task has an item for each combination of these.
                items:
                  type: object
                  required: [name]
                  properties:
                    daily:
                      type: string
                      description: >-
                        With the name `seed`, the daily seeds of this name. `from` and `to` are
                        then dates, or days from today.
                    name: {type: string}
                    values: {type: array, minItems: 1, items: {}}
                    from: {description: 'A number, or with `daily` also a date.'}
                    to: {description: 'As `from`, and included.'}
                    step: {type: number, description: 'By default, 1.'}
    Job:
      type: object
      required: [id, state, total, done, generated, skipped, changed, failed, mode, created_at]
      properties:
        id: {type: string}
        state: {type: string, enum: [queued, running, done, failed, cancelled]}
        total: {type: integer}
        done: {type: integer, description: 'The sum of generated, skipped and failed.'}
        generated: {type: integer}
        skipped: {type: integer}
        changed: {type: integer, description: Those of the generated that differ from the cache.}
        failed: {type: integer}
        mode: {type: string, enum: [fill, regenerate, verify]}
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
              outcome: {type: string, enum: [failed, changed]}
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
        file_bytes: {type: integer, format: int64, description: Of the database's pages in use.}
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
