/* The files are written as Tiled saves them, so that a first save there changes little. */
#include "starter.h"

#include "files.h"
#include "hash.h"
#include "pack_build.h"
#include "pack_schema.h"
#include "png_file.h"
#include "starter_parts.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>

#define XML_HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

enum { SIZE = STARTER_TILE_SIZE };

static void add_wang_set(buffer *out) {
    buffer_add_string(
        out, " <wangsets>\n  <wangset name=\"Walls\" type=\"mixed\" tile=\"-1\">\n"
             "   <wangcolor name=\"wall\" color=\"#a9a2cc\" tile=\"-1\" probability=\"1\"/>\n");
    /* Tile 0 stands alone, so it has no colour. */
    for (int32_t tile = 1; tile < STARTER_WALLS; tile++) {
        buffer_print(out, "   <wangtile tileid=\"%d\" wangid=\"", tile);
        for (int bit = 0; bit < 8; bit++) {
            buffer_print(out, "%u%s", starter_wall_neighbours(tile) >> bit & 1,
                         bit < 7 ? "," : "\"/>\n");
        }
    }
    buffer_add_string(out, "  </wangset>\n </wangsets>\n");
}

static void add_tile(buffer *out, int32_t id, const char *type, bool solid, bool is_rare) {
    buffer_print(out, " <tile id=\"%d\" type=\"%s\"%s%s", id, type,
                 is_rare ? " probability=\"0.2\"" : "",
                 solid ? ">\n  <properties>\n   <property name=\"solid\" type=\"bool\" "
                         "value=\"true\"/>\n  </properties>\n </tile>\n"
                       : "/>\n");
}

static void add_tile_set(buffer *out) {
    buffer_print(out,
                 XML_HEAD
                 "<tileset version=\"1.8\" name=\"tiles\" tilewidth=\"%d\" tileheight=\"%d\" "
                 "tilecount=\"%d\" columns=\"%d\">\n"
                 " <image source=\"tiles.png\" width=\"%d\" height=\"%d\"/>\n",
                 SIZE, SIZE, STARTER_COLUMNS * STARTER_ROWS, STARTER_COLUMNS,
                 STARTER_COLUMNS * SIZE, STARTER_ROWS * SIZE);
    for (int32_t i = 0; i < STARTER_WALLS; i++) {
        add_tile(out, i, "wall", true, false);
    }
    for (int32_t i = 0; i < STARTER_FLOORS; i++) {
        add_tile(out, STARTER_FIRST_FLOOR + i, "floor", false, i >= STARTER_FLOORS - 2);
    }
    for (int32_t i = 0; starter_sprites[i].type != NULL; i++) {
        add_tile(out, STARTER_FIRST_SPRITE + i, starter_sprites[i].type, starter_sprites[i].solid,
                 false);
    }
    add_wang_set(out);
    buffer_add_string(out, "</tileset>\n");
}

static void add_picture(buffer *out) {
    sb_image sheet = {.width = STARTER_COLUMNS * SIZE, .height = STARTER_ROWS * SIZE};
    sheet.pixels = must_allocate((size_t)(sheet.width * sheet.height) * sizeof(sb_color));
    starter_draw(&sheet);
    png_file_write_image(&sheet, out);
    free(sheet.pixels);
}

typedef struct plan {
    const char *text;
    int width, height;
    int next_object;
} plan;

static char symbol_at(const plan *self, int x, int y) {
    bool inside = x >= 0 && x < self->width && y >= 0 && y < self->height;
    return (char)(inside ? self->text[y * (self->width + 1) + x] : ' ');
}

static bool is_wall(char symbol) { return symbol == '#' || symbol == '+'; }

static const struct plan_object {
    char symbol;
    const char *type;
} plan_objects[] = {{'B', "boss"},  {'c', "chest"}, {'d', "drop"},
                    {'s', "stock"}, {'S', "spawn"}, {'G', "goal"}};

/* These two give a tile's id, or -1 for none. */
static int32_t floor_tile(const plan *self, int x, int y) {
    char symbol = symbol_at(self, x, y);
    for (size_t i = 0; i < SB_COUNT(plan_objects); i++) {
        if (plan_objects[i].symbol == symbol) {
            symbol = symbol_at(self, x + 1, y) == '=' ? '=' : '.';
        }
    }
    if (symbol == ' ' || symbol == '=') {
        return symbol == ' ' ? -1 : STARTER_CARPET;
    }
    uint64_t draw = hash_mix(hash_bytes(sb_text_of(self->text)),
                             (uint64_t)y * (uint64_t)self->width + (uint64_t)x);
    return STARTER_FIRST_FLOOR +
           (int32_t)(draw / 4 % (draw % 4 == 0 ? STARTER_FLOORS : STARTER_FLOORS - 2));
}

static int32_t upper_tile(const plan *self, int x, int y) {
    static const int steps[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                    {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    for (int32_t i = 0; starter_sprites[i].type != NULL; i++) {
        if (starter_sprites[i].symbol == symbol_at(self, x, y)) {
            return STARTER_FIRST_SPRITE + i;
        }
    }
    unsigned neighbours = 0;
    for (unsigned bit = 0; bit < 8; bit++) {
        /* The wall goes on outside the room, as in the walls that Seedbed makes, so they join. */
        char neighbour = symbol_at(self, x + steps[bit][0], y + steps[bit][1]);
        neighbours |= (unsigned)(is_wall(neighbour) || neighbour == ' ') << bit;
    }
    return is_wall(symbol_at(self, x, y)) ? starter_wall_tile(neighbours) : -1;
}

static void add_layer(buffer *out, const plan *self, int id, const char *name,
                      int32_t (*tile_at)(const plan *self, int x, int y)) {
    buffer_print(
        out, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
        id, name, self->width, self->height);
    for (int i = 0; i < self->width * self->height; i++) {
        buffer_print(out, "%s%s%d", i == 0 ? "" : ",", i % self->width == 0 ? "\n" : "",
                     tile_at(self, i % self->width, i / self->width) + 1);
    }
    buffer_add_string(out, "\n</data>\n </layer>\n");
}

static void add_object(buffer *out, plan *self, const char *type, sb_patch area) {
    buffer_print(out,
                 "  <object id=\"%d\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
                 self->next_object++, type, area.x * SIZE, area.y * SIZE, area.width * SIZE,
                 area.height * SIZE);
}

/* A run of "+" is one door, which is written at its first tile. */
static void add_objects_at(buffer *out, plan *self, int x, int y) {
    sb_patch area = {x, y, 1, 1};
    if (symbol_at(self, x, y) == '+' && symbol_at(self, x - 1, y) != '+' &&
        symbol_at(self, x, y - 1) != '+') {
        while (symbol_at(self, x + area.width, y) == '+') {
            area.width++;
        }
        while (symbol_at(self, x, y + area.height) == '+') {
            area.height++;
        }
        add_object(out, self, "door", area);
    }
    for (size_t i = 0; i < SB_COUNT(plan_objects); i++) {
        if (symbol_at(self, x, y) == plan_objects[i].symbol) {
            add_object(out, self, plan_objects[i].type, area);
        }
    }
}

static void add_room(buffer *out, const starter_room *room) {
    plan self = {.text = room->plan, .width = (int)strcspn(room->plan, "\n"), .next_object = 1};
    self.height = (int)strlen(room->plan) / (self.width + 1);
    buffer objects = {0};
    for (int i = 0; i < self.width * self.height; i++) {
        add_objects_at(&objects, &self, i % self.width, i / self.width);
    }
    buffer_print(out,
                 XML_HEAD
                 "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                 "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                 "backgroundcolor=\"#282340\" nextlayerid=\"4\" nextobjectid=\"%d\">\n",
                 self.width, self.height, SIZE, SIZE, self.next_object);
    if (room->types != NULL) {
        buffer_print(out,
                     " <properties>\n  <property name=\"mirror\" value=\"x\"/>\n"
                     "  <property name=\"types\" value=\"%s\"/>\n </properties>\n",
                     room->types);
    }
    buffer_add_string(out, " <tileset firstgid=\"1\" source=\"../tiles.tsx\"/>\n");
    add_layer(out, &self, 1, "Floor", floor_tile);
    add_layer(out, &self, 2, "Walls", upper_tile);
    buffer_print(out, " <objectgroup id=\"3\" name=\"Marks\">\n%s </objectgroup>\n</map>\n",
                 buffer_string(&objects));
    out->failed |= objects.failed;
    buffer_free(&objects);
}

static void add_manifest(buffer *out, const char *folder) {
    char name[SB_PACK_MAX_NAME + 1] = "";
    char *path = realpath(folder, NULL);
    size_t size = 0;
    for (const char *at = path == NULL ? "" : strrchr(path, '/');
         *at != '\0' && size < SB_PACK_MAX_NAME; at++) {
        if (isalnum((unsigned char)*at) || *at == '_' || *at == '-') {
            name[size++] = (char)tolower((unsigned char)*at);
        } else if (*at == ' ') {
            name[size++] = '-';
        }
    }
    free(path);
    buffer_print(out, "{\n  \"$schema\": \"" PACK_SCHEMA_FILE "\",\n  \"name\": \"%s\",\n%s",
                 size == 0 ? "pack" : name, starter_manifest);
}

/* Writes `contents`, and leaves it empty. */
static bool put(const char *folder, const char *name, buffer *contents, failure *why) {
    buffer path = {0};
    buffer_print(&path, "%s/%.*s", folder, strchr(name, '/') == NULL ? 0 : (int)strcspn(name, "/"),
                 name);
    bool written = folder_make(buffer_string(&path), why);
    path.size = 0;
    buffer_print(&path, "%s/%s", folder, name);
    written = written && (contents->failed || path.failed
                              ? fail_with(why, "out of memory")
                              : file_write(buffer_string(&path), buffer_text(contents), why));
    buffer_free(&path);
    buffer_free(contents);
    return written;
}

/* Hidden files, such as a new repository's, do not count. */
static bool has_files(const char *path) {
    DIR *folder = opendir(path);
    bool found = false;
    for (struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        found |= entry->d_name[0] != '.';
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return found;
}

bool starter_write(const char *folder, failure *why) {
    static const struct {
        const char *name;
        void (*add)(buffer *out);
    } files[] = {{"tiles.png", add_picture},
                 {"tiles.tsx", add_tile_set},
                 {PACK_SCHEMA_FILE, pack_schema_write}};
    if (has_files(folder)) {
        return fail_with(why, "%s already has files, and nothing was written. Name a new folder.",
                         folder);
    }
    buffer contents = {0};
    buffer_add_string(&contents, starter_text_room);
    bool written = put(folder, "rooms/cellar.txt", &contents, why);
    for (size_t i = 0; written && i < SB_COUNT(files); i++) {
        files[i].add(&contents);
        written = put(folder, files[i].name, &contents, why);
    }
    for (const starter_room *room = starter_rooms; written && room->file != NULL; room++) {
        add_room(&contents, room);
        written = put(folder, room->file, &contents, why);
    }
    /* It comes last, as a daemon that watches the folder builds the pack once this is there. */
    if (written) {
        add_manifest(&contents, folder);
    }
    return written && put(folder, PACK_MANIFEST, &contents, why);
}
