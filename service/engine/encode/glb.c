/* Meshes as binary glTF 2.0: for each, one node at its origin, with one matt primitive.
 *
 * Coordinates are written as they are. On glTF's right-handed axes the triangles then run
 * anticlockwise, as it wants, and a position means the same here as in every other reply. */
#include "encode.h"
#include "json_writer.h"
#include "little_endian.h"
#include "real.h"

#include <seedbed/mesh.h>

#include <assert.h>

#define INSTANCING "EXT_mesh_gpu_instancing"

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

enum { MAX_ARRAYS = 9, INDICES = 0, POSITIONS = 1 };

/* One mesh's arrays: its indices, what it has for each vertex, then what for each instance. */
typedef struct layout {
    array arrays[MAX_ARRAYS];
    size_t count, first_instanced;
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

static char *write_translations(char *at, const sb_mesh *mesh) {
    for (size_t i = 0; i < mesh->instance_count; i++) {
        at = store_floats(at, mesh->instances[i].position, 3);
    }
    return at;
}

static char *write_rotations(char *at, const sb_mesh *mesh) {
    for (size_t i = 0; i < mesh->instance_count; i++) {
        at = store_floats(at, mesh->instances[i].rotation, 4);
    }
    return at;
}

static char *write_scales(char *at, const sb_mesh *mesh) {
    for (size_t i = 0; i < mesh->instance_count; i++) {
        float scale = mesh->instances[i].scale;
        at = store_floats(at, (float[]){scale, scale, scale}, 3);
    }
    return at;
}

/* glTF has no 64-bit type, so an id is four parts of 16 bits, from the lowest. */
static char *write_ids(char *at, const sb_mesh *mesh) {
    for (size_t i = 0; i < mesh->instance_count; i++) {
        uint64_t id = mesh->instances[i].id;
        at = store_u32(store_u32(at, (uint32_t)id), (uint32_t)(id >> 32));
    }
    return at;
}

static void add_array(layout *plan, array next) { plan->arrays[plan->count++] = next; }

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
    plan.first_instanced = plan.count;
    size_t copies = mesh->instance_count;
    if (copies > 0) {
        add_array(&plan, (array){"TRANSLATION", "VEC3", FLOAT, copies, 12, write_translations});
        add_array(&plan, (array){"ROTATION", "VEC4", FLOAT, copies, 16, write_rotations});
        add_array(&plan, (array){"SCALE", "VEC3", FLOAT, copies, 12, write_scales});
        add_array(&plan, (array){"_ID", "VEC4", UNSIGNED_SHORT, copies, 8, write_ids});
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

/* The lists of a file's JSON, which all grow by a little for each mesh. */
typedef enum list { ROOTS, NODES, MATERIALS, MESHES, ACCESSORS, VIEWS, LIST_COUNT } list;

typedef struct scene {
    buffer lists[LIST_COUNT];
    size_t meshes, arrays;
    size_t size; /* Of the binary chunk. */
    bool instanced;
} scene;

static buffer *next_item(scene *file, list which) {
    buffer *json = &file->lists[which];
    buffer_add_string(json, json->size > 0 ? "," : "");
    return json;
}

/* Closes an object with the attributes that are arrays `begin` up to `end` of the next mesh. */
static void describe_attributes(buffer *json, const scene *file, const layout *plan, size_t begin,
                                size_t end) {
    buffer_add_string(json, "\"attributes\":{");
    for (size_t i = begin; i < end; i++) {
        buffer_print(json, "%s\"%s\":%zu", i > begin ? "," : "", plan->arrays[i].attribute,
                     file->arrays + i);
    }
    buffer_add_string(json, "}}");
}

/* Leaves the node open. */
static buffer *describe_node(scene *file, const sb_mesh *mesh, const char *generator) {
    buffer_print(next_item(file, ROOTS), "%zu", file->meshes);
    buffer *json = next_item(file, NODES);
    json_writer writer = json_writer_make(json);
    sb_open_object(&writer.document, NULL);
    sb_put_text(&writer.document, "name", mesh->name.size > 0 ? mesh->name : sb_text_of(generator));
    if (mesh->triangle_count > 0) {
        sb_put_integer(&writer.document, "mesh", (int64_t)file->meshes);
    }
    buffer_print(json, ",\"translation\":[%s,%s,%s]", sb_decimal_text(mesh->origin_x).text,
                 sb_decimal_text(mesh->origin_y).text, sb_decimal_text(mesh->origin_z).text);
    return json;
}

static sb_number_text share_of(int64_t level, int64_t full) {
    return sb_decimal_text(level * SB_DECIMAL_ONE / full);
}

static void describe_material(buffer *json, sb_color color) {
    /* The default material is a metal, which most viewers show as black. */
    buffer_add_string(json, "{\"pbrMetallicRoughness\":{\"metallicFactor\":0");
    if (color.alpha > 0) {
        buffer_print(json, ",\"baseColorFactor\":[%s,%s,%s,%s]",
                     share_of(linear_level(color.red), UINT16_MAX).text,
                     share_of(linear_level(color.green), UINT16_MAX).text,
                     share_of(linear_level(color.blue), UINT16_MAX).text,
                     share_of(color.alpha, UINT8_MAX).text);
    }
    bool clear = color.alpha > 0 && color.alpha < UINT8_MAX;
    buffer_add_string(json, clear ? "},\"alphaMode\":\"BLEND\",\"doubleSided\":true}" : "}}");
}

static void describe_arrays(scene *file, const sb_mesh *mesh, const layout *plan) {
    for (size_t i = 0; i < plan->count; i++) {
        const array *item = &plan->arrays[i];
        bool drawn = i < plan->first_instanced;
        bool normalised = drawn && i != INDICES && item->component != FLOAT;
        buffer *json = next_item(file, ACCESSORS);
        buffer_print(json,
                     "{\"bufferView\":%zu,\"componentType\":%d,\"count\":%zu,\"type\":\"%s\"%s",
                     file->arrays++, item->component, item->count, item->type,
                     normalised ? ",\"normalized\":true" : "");
        if (i == POSITIONS) {
            describe_bounds(json, mesh);
        }
        buffer_add_char(json, '}');

        size_t size = item->count * item->item_size;
        json = next_item(file, VIEWS);
        buffer_print(json, "{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu", file->size, size);
        if (drawn) {
            buffer_print(json, ",\"target\":%d", i == INDICES ? INDEX_BUFFER : VERTEX_BUFFER);
        }
        buffer_add_char(json, '}');
        file->size += aligned(size);
    }
}

static void describe_mesh(scene *file, const sb_mesh *mesh, const char *generator) {
    buffer *node = describe_node(file, mesh, generator);
    if (mesh->triangle_count == 0) {
        assert(file->meshes == 0 && mesh->next == NULL);
        buffer_add_char(node, '}');
        return;
    }
    layout plan = lay_out(mesh);
    if (mesh->instance_count > 0) {
        file->instanced = true;
        buffer_add_string(node, ",\"extensions\":{\"" INSTANCING "\":{");
        describe_attributes(node, file, &plan, plan.first_instanced, plan.count);
        buffer_add_char(node, '}');
    }
    buffer_add_char(node, '}');
    describe_material(next_item(file, MATERIALS), mesh->color);
    buffer *json = next_item(file, MESHES);
    buffer_print(json, "{\"primitives\":[{\"material\":%zu,\"indices\":%zu,", file->meshes++,
                 file->arrays + INDICES);
    describe_attributes(json, file, &plan, POSITIONS, plan.first_instanced);
    buffer_add_string(json, "]}");
    describe_arrays(file, mesh, &plan);
}

/* Joins the lists, and frees them. glTF allows no empty list. */
static void describe_scene(scene *file, buffer *json) {
    static const char *const names[LIST_COUNT] = {[NODES] = "nodes",
                                                  [MATERIALS] = "materials",
                                                  [MESHES] = "meshes",
                                                  [ACCESSORS] = "accessors",
                                                  [VIEWS] = "bufferViews"};
    buffer_print(json,
                 "{\"asset\":{\"version\":\"2.0\",\"generator\":\"Seedbed\"},%s"
                 "\"scene\":0,\"scenes\":[{\"nodes\":[%s]}]",
                 file->instanced ? "\"extensionsUsed\":[\"" INSTANCING "\"]," : "",
                 buffer_string(&file->lists[ROOTS]));
    for (size_t i = 0; i < LIST_COUNT; i++) {
        buffer *items = &file->lists[i];
        if (names[i] != NULL && items->size > 0) {
            buffer_print(json, ",\"%s\":[", names[i]);
            buffer_add(json, items->data, items->size);
            buffer_add_char(json, ']');
        }
        json->failed |= items->failed;
        buffer_free(items);
    }
    if (file->size > 0) {
        buffer_print(json, ",\"buffers\":[{\"byteLength\":%zu}]", file->size);
    }
    buffer_add_char(json, '}');
}

static void write_file(sb_text json, const sb_mesh *first, size_t binary_size, buffer *out) {
    size_t json_size = aligned(json.size);
    uint64_t size = FILE_HEADER_SIZE + CHUNK_HEADER_SIZE + (uint64_t)json_size +
                    (binary_size > 0 ? CHUNK_HEADER_SIZE + (uint64_t)binary_size : 0);
    char *at = size <= UINT32_MAX ? buffer_reserve(out, (size_t)size) : NULL;
    if (at == NULL) {
        out->failed = true;
        return;
    }
    at = store_u32(store_u32(store_u32(at, GLB_MAGIC), GLB_VERSION), (uint32_t)size);
    at = store_u32(store_u32(at, (uint32_t)json_size), JSON_CHUNK);
    memcpy(memset(at, ' ', json_size), json.data, json.size);
    at += json_size;
    if (binary_size > 0) {
        at = store_u32(store_u32(at, (uint32_t)binary_size), BINARY_CHUNK);
    }
    for (const sb_mesh *mesh = first; binary_size > 0 && mesh != NULL; mesh = mesh->next) {
        layout plan = lay_out(mesh);
        for (size_t i = 0; i < plan.count; i++) {
            at = plan.arrays[i].write(at, mesh);
        }
    }
    buffer_commit(out, at);
}

sb_status encode_glb(const sb_request *request, sb_context *context, encoded *out) {
    sb_mesh first = {0};
    sb_status status = request->generator->mesh(request->params, context, &first);
    if (status != SB_OK) {
        return status;
    }
    scene file = {0};
    for (const sb_mesh *mesh = &first; mesh != NULL; mesh = mesh->next) {
        describe_mesh(&file, mesh, request->generator->name);
    }
    buffer json = {0};
    describe_scene(&file, &json);
    write_file(buffer_text(&json), &first, file.size, &out->body);
    out->body.failed |= json.failed;
    buffer_free(&json);
    return SB_OK;
}
