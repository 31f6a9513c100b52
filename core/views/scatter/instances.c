/* Props as instanced meshes: a marker for each name of each layer, which a game swaps for its own
 * model. */
#include "base/order.h"
#include "base/sort.h"
#include "base/trig.h"
#include "kit/ground/meshes.h"
#include "views/scatter/scatter.h"

#include <math.h>

/* A marker is a pyramid on a triangle that points along +z, with flat faces. */
enum { FACES = 3 };
#define NARROWEST 0.25
#define TALLEST_WIDTH 2.0 /* A wider marker is no taller than one of this radius. */
#define HEIGHT_OVER_RADIUS 3.0

static void add_face(const sb_mesh *mesh, size_t face, const float corners[3][3]) {
    float along[2][3];
    for (size_t axis = 0; axis < 3; axis++) {
        along[0][axis] = corners[1][axis] - corners[0][axis];
        along[1][axis] = corners[2][axis] - corners[0][axis];
    }
    float normal[3];
    for (size_t axis = 0; axis < 3; axis++) {
        normal[axis] = along[0][(axis + 1) % 3] * along[1][(axis + 2) % 3] -
                       along[0][(axis + 2) % 3] * along[1][(axis + 1) % 3];
    }
    float length = sqrtf(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    for (size_t corner = 0; corner < 3; corner++) {
        size_t vertex = 3 * face + corner;
        for (size_t axis = 0; axis < 3; axis++) {
            mesh->vertices[3 * vertex + axis] = corners[corner][axis];
            mesh->normals[3 * vertex + axis] = normal[axis] / length;
        }
        mesh->uvs[2 * vertex] = corner == 2 ? 0.5F : (float)corner;
        mesh->uvs[2 * vertex + 1] = corner == 2 ? 1 : 0;
        mesh->triangles[vertex] = (int32_t)vertex;
    }
}

static sb_status add_marker(sb_mesh *mesh, const sb_scatter_layer *layer, sb_arena *arena) {
    static const float base[FACES][2] = {{0, 1}, {0.6F, -0.8F}, {-0.6F, -0.8F}};
    mesh->triangle_count = FACES;
    mesh->vertex_count = 3 * mesh->triangle_count;
    mesh->normals = SB_TAKE(arena, float, 3 * mesh->vertex_count);
    if (mesh->normals == NULL || sb_mesh_reserve(mesh, arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    float radius = (float)sb_max_double(sb_decimal_value(layer->radius), NARROWEST);
    float height = (float)(sb_min_double(radius, TALLEST_WIDTH) * HEIGHT_OVER_RADIUS);
    for (size_t face = 0; face < FACES; face++) {
        const float *from = base[face];
        const float *to = base[(face + 1) % FACES];
        add_face(mesh, face,
                 (const float[3][3]){{from[0] * radius, 0, from[1] * radius},
                                     {to[0] * radius, 0, to[1] * radius},
                                     {0, height, 0}});
    }
    return SB_OK;
}

static sb_instance instance_of(const sb_prop *prop, const sb_mesh *mesh) {
    sb_rotation half = sb_sincos(prop->yaw / 200.0);
    return (sb_instance){.id = prop->id,
                         .position = {(float)sb_decimal_value(prop->x - mesh->origin_x),
                                      (float)prop->y,
                                      (float)sb_decimal_value(prop->z - mesh->origin_z)},
                         .rotation = {0, (float)half.sine, 0, (float)half.cosine},
                         .scale = (float)sb_decimal_value(prop->scale)};
}

/* Fills in a mesh that has its origin, for props of one layer and one name. */
static sb_status fill_mesh(sb_mesh *mesh, const sb_scatter_params *params,
                           const sb_prop *const *props, size_t count, sb_arena *arena) {
    const sb_scatter_layer *layer = &params->layers.items[props[0]->layer];
    sb_text name = props[0]->name;
    char *label = SB_TAKE(arena, char, layer->name.size + 1 + name.size);
    mesh->instances = SB_TAKE(arena, sb_instance, count);
    if (label == NULL || mesh->instances == NULL || add_marker(mesh, layer, arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    memcpy(label, layer->name.data, layer->name.size);
    label[layer->name.size] = '/';
    memcpy(label + layer->name.size + 1, name.data, name.size);
    mesh->name = (sb_text){label, layer->name.size + 1 + name.size};
    mesh->color = sb_layer_color(props[0]->layer);
    mesh->instance_count = count;
    for (size_t i = 0; i < count; i++) {
        mesh->instances[i] = instance_of(props[i], mesh);
    }
    if (params->engine == SB_GAME_ENGINE_UNITY) {
        sb_mesh_mirror(mesh);
    }
    return SB_OK;
}

/* By layer, then by the bytes of the name. */
static bool kind_precedes(const void *first, const void *second) {
    const sb_prop *a = *(const sb_prop *const *)first;
    const sb_prop *b = *(const sb_prop *const *)second;
    if (a->layer != b->layer) {
        return a->layer < b->layer;
    }
    size_t shared = a->name.size < b->name.size ? a->name.size : b->name.size;
    int order = memcmp(a->name.data, b->name.data, shared);
    return order != 0 ? order < 0 : a->name.size < b->name.size;
}

sb_status sb_scatter_mesh(const sb_generator *generator, const void *land,
                          const sb_scatter_params *params, sb_context *context, sb_mesh *out) {
    sb_props props = {0};
    sb_status status = sb_scatter_props(generator, land, params, context, &props);
    if (status != SB_OK) {
        return status;
    }
    const sb_prop **sorted = SB_TAKE(context->arena, const sb_prop *, 2 * props.count);
    if (sorted == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < props.count; i++) {
        sorted[i] = &props.items[i];
    }
    sb_merge_sort(sorted, props.count, sizeof(const sb_prop *), sorted + props.count,
                  kind_precedes);
    sb_ground_area area = sb_scatter_area(params, 0);
    const sb_mesh empty = {.origin_x = area.min_x * SB_DECIMAL_ONE,
                           .origin_z = area.min_z * SB_DECIMAL_ONE};
    *out = empty;
    for (size_t first = 0, end = 0; status == SB_OK && first < props.count; first = end) {
        while (end < props.count && !kind_precedes(&sorted[first], &sorted[end])) {
            end++;
        }
        if (first > 0) {
            out->next = SB_TAKE(context->arena, sb_mesh, 1);
            out = out->next;
        }
        if (out == NULL) {
            return SB_NO_MEMORY;
        }
        *out = empty;
        status = fill_mesh(out, params, sorted + first, end - first, context->arena);
    }
    return status;
}
