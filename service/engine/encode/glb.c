/* Meshes as binary glTF 2.0: one node, at the mesh's origin, with one matt primitive.
 *
 * Coordinates are written as they are. On glTF's right-handed axes the triangles then run
 * anticlockwise, as it wants, and a position means the same here as in every other reply. */
#include "encode.h"
#include "little_endian.h"
#include "real.h"

#include <seedbed/mesh.h>

enum {
    GLB_MAGIC = 0x46546C67,  /* "glTF" */
    JSON_CHUNK = 0x4E4F534A, /* "JSON" */
    BINARY_CHUNK = 0x004E4942,
    GLB_VERSION = 2,
    FILE_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
    ALIGNMENT = 4
};

/* OpenGL's numbers, which glTF keeps. */
enum { UNSIGNED_SHORT = 5123, UNSIGNED_INT = 5125, FLOAT = 5126 };
enum { VERTEX_BUFFER = 34962, INDEX_BUFFER = 34963 };

/* An array in the binary chunk, with its accessor and its buffer view. */
typedef struct array {
    const char *attribute; /* NULL for the indices. */
    const char *type;
    int component;
    size_t count, item_size;
    char *(*write)(char *at, const sb_mesh *mesh);
} array;

enum { MAX_ARRAYS = 5, INDICES = 0, POSITIONS = 1 };

typedef struct layout {
    array arrays[MAX_ARRAYS];
    size_t count;
    size_t size; /* Of the binary chunk. */
} layout;

static size_t aligned(size_t size) { return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT; }

static char *write_short_indices(char *at, const sb_mesh *mesh) {
    const int32_t *indices = mesh->triangles;
    size_t count = 3 * mesh->triangle_count;
    for (size_t i = 0; i < count; i++) {
        at = store_u16(at, (uint16_t)indices[i]);
    }
    return count % 2 == 0 ? at : store_u16(at, 0);
}

static char *write_long_indices(char *at, const sb_mesh *mesh) {
    const int32_t *indices = mesh->triangles;
    size_t count = 3 * mesh->triangle_count;
    for (size_t i = 0; i < count; i++) {
        at = store_u32(at, (uint32_t)indices[i]);
    }
    return at;
}

static char *write_positions(char *at, const sb_mesh *mesh) {
    return store_floats(at, mesh->vertices, 3 * mesh->vertex_count);
}

static char *write_normals(char *at, const sb_mesh *mesh) {
    return store_floats(at, mesh->normals, 3 * mesh->vertex_count);
}

/* glTF counts v from the top of a texture. */
static char *write_uvs(char *at, const sb_mesh *mesh) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        at = store_floats(at, (float[]){mesh->uvs[2 * i], 1 - mesh->uvs[2 * i + 1]}, 2);
    }
    return at;
}

/* glTF's vertex colours are linear. The cubic is within 0.002 of the sRGB curve and, unlike pow,
 * rounds alike everywhere. */
static uint16_t linear_level(uint8_t channel) {
    double level = channel / (double)UINT8_MAX;
    return (uint16_t)(level * (0.0125 + level * (0.6822 + level * 0.3053)) * UINT16_MAX + 0.5);
}

static char *write_colors(char *at, const sb_mesh *mesh) {
    uint16_t levels[UINT8_MAX + 1];
    for (size_t i = 0; i < SB_COUNT(levels); i++) {
        levels[i] = linear_level((uint8_t)i);
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        sb_color color = mesh->colors[i];
        at = store_u16(at, levels[color.red]);
        at = store_u16(at, levels[color.green]);
        at = store_u16(at, levels[color.blue]);
        at = store_u16(at, (uint16_t)(color.alpha * (UINT16_MAX / UINT8_MAX)));
    }
    return at;
}

static void add_array(layout *plan, array next) {
    plan->arrays[plan->count++] = next;
    plan->size += aligned(next.count * next.item_size);
}

static layout lay_out(const sb_mesh *mesh) {
    layout plan = {0};
    size_t vertices = mesh->vertex_count;
    size_t indices = 3 * mesh->triangle_count;
    /* The index 65535 is reserved, and is not reached by that many vertices. */
    add_array(&plan, vertices <= UINT16_MAX
                         ? (array){NULL, "SCALAR", UNSIGNED_SHORT, indices, 2, write_short_indices}
                         : (array){NULL, "SCALAR", UNSIGNED_INT, indices, 4, write_long_indices});
    add_array(&plan, (array){"POSITION", "VEC3", FLOAT, vertices, 12, write_positions});
    add_array(&plan, (array){"TEXCOORD_0", "VEC2", FLOAT, vertices, 8, write_uvs});
    if (mesh->normals != NULL) {
        add_array(&plan, (array){"NORMAL", "VEC3", FLOAT, vertices, 12, write_normals});
    }
    if (mesh->colors != NULL) {
        add_array(&plan, (array){"COLOR_0", "VEC4", UNSIGNED_SHORT, vertices, 8, write_colors});
    }
    return plan;
}

/* With digits enough to be exact even when read as a double. */
static void add_float(buffer *json, float value, char separator) {
    buffer_print(json, "%s%c", real_write(value, REAL_SCIENTIFIC, 16).text, separator);
}

static void describe_bounds(buffer *json, const sb_mesh *mesh) {
    float bounds[2][3];
    memcpy(bounds[0], mesh->vertices, sizeof bounds[0]);
    memcpy(bounds[1], mesh->vertices, sizeof bounds[1]);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        for (size_t axis = 0; axis < 3; axis++) {
            float value = mesh->vertices[3 * i + axis];
            bounds[0][axis] = value < bounds[0][axis] ? value : bounds[0][axis];
            bounds[1][axis] = value > bounds[1][axis] ? value : bounds[1][axis];
        }
    }
    for (size_t end = 0; end < 2; end++) {
        buffer_add_string(json, end == 0 ? ",\"min\":[" : ",\"max\":[");
        for (size_t axis = 0; axis < 3; axis++) {
            add_float(json, bounds[end][axis], axis < 2 ? ',' : ']');
        }
    }
}

static void describe_scene(buffer *json, const char *name, const sb_mesh *mesh,
                           const layout *plan) {
    buffer_print(json,
                 "\"asset\":{\"version\":\"2.0\",\"generator\":\"Seedbed\"},"
                 "\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
                 "\"nodes\":[{\"name\":\"%s\",\"mesh\":0,\"translation\":[%s,%s,%s]}],"
                 /* The default material is a metal, which most viewers show as black. */
                 "\"materials\":[{\"pbrMetallicRoughness\":{\"metallicFactor\":0}}],"
                 "\"meshes\":[{\"primitives\":[{\"material\":0,\"indices\":%d,\"attributes\":{",
                 name, sb_decimal_text(mesh->origin_x).text, sb_decimal_text(mesh->origin_y).text,
                 sb_decimal_text(mesh->origin_z).text, INDICES);
    for (size_t i = POSITIONS; i < plan->count; i++) {
        buffer_print(json, "%s\"%s\":%zu", i > POSITIONS ? "," : "", plan->arrays[i].attribute, i);
    }
    buffer_add_string(json, "}}]}]");
}

static void describe_arrays(buffer *json, const sb_mesh *mesh, const layout *plan) {
    buffer_add_string(json, ",\"accessors\":[");
    for (size_t i = 0; i < plan->count; i++) {
        const array *item = &plan->arrays[i];
        bool normalised = i != INDICES && item->component != FLOAT;
        buffer_print(json,
                     "%s{\"bufferView\":%zu,\"componentType\":%d,\"count\":%zu,\"type\":\"%s\"%s",
                     i > 0 ? "," : "", i, item->component, item->count, item->type,
                     normalised ? ",\"normalized\":true" : "");
        if (i == POSITIONS) {
            describe_bounds(json, mesh);
        }
        buffer_add_char(json, '}');
    }
    buffer_add_string(json, "],\"bufferViews\":[");
    size_t offset = 0;
    for (size_t i = 0; i < plan->count; i++) {
        size_t size = plan->arrays[i].count * plan->arrays[i].item_size;
        buffer_print(json, "%s{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu,\"target\":%d}",
                     i > 0 ? "," : "", offset, size, i == INDICES ? INDEX_BUFFER : VERTEX_BUFFER);
        offset += aligned(size);
    }
    buffer_print(json, "],\"buffers\":[{\"byteLength\":%zu}]", plan->size);
}

static void write_file(sb_text json, const sb_mesh *mesh, const layout *plan, buffer *out) {
    size_t json_size = aligned(json.size);
    size_t size = FILE_HEADER_SIZE + 2 * CHUNK_HEADER_SIZE + json_size + plan->size;
    char *at = size <= UINT32_MAX ? buffer_reserve(out, size) : NULL;
    if (at == NULL) {
        out->failed = true;
        return;
    }
    at = store_u32(store_u32(store_u32(at, GLB_MAGIC), GLB_VERSION), (uint32_t)size);
    at = store_u32(store_u32(at, (uint32_t)json_size), JSON_CHUNK);
    memcpy(memset(at, ' ', json_size), json.data, json.size);
    at = store_u32(store_u32(at + json_size, (uint32_t)plan->size), BINARY_CHUNK);
    for (size_t i = 0; i < plan->count; i++) {
        at = plan->arrays[i].write(at, mesh);
    }
    buffer_commit(out, at);
}

sb_status encode_glb(const sb_request *request, sb_context *context, encoded *out) {
    sb_mesh mesh;
    sb_status status = request->generator->mesh(request->params, context, &mesh);
    if (status != SB_OK) {
        return status;
    }
    layout plan = lay_out(&mesh);
    buffer json = {0};
    buffer_add_char(&json, '{');
    describe_scene(&json, request->generator->name, &mesh, &plan);
    describe_arrays(&json, &mesh, &plan);
    buffer_add_char(&json, '}');
    write_file(buffer_text(&json), &mesh, &plan, &out->body);
    out->body.failed |= json.failed;
    buffer_free(&json);
    return SB_OK;
}
