/* Tiled's XML, read into the shape of Tiled's JSON. Attributes become members, all of them text. */
#include "query.h"
#include "tree.h"

#include <expat.h>

#define TOO_MANY                                                                                   \
    "The file holds over 1000000 elements, or over 8000000 values. Split it, or choose a Base64 "  \
    "layer format."

typedef enum joint {
    JOINT_ITEM,   /* An object, at the end of its parent's list `member`. */
    JOINT_MEMBER, /* An object, as its parent's `member`. */
    JOINT_MERGED, /* Its attributes and children are its parent's. */
    JOINT_CELL    /* Its gid goes to the end of its parent's list "data". */
} joint;

/* The first rule that fits is used. An element that none fits is skipped, with all that it holds.
 */
static const struct rule {
    const char *element, *parent; /* Any parent, if NULL. */
    joint joint;
    const char *member;
    const char *type;    /* For its member "type". */
    const char *content; /* The member that its text goes to. */
    const char *prefix;  /* For the names of its attributes. */
} rules[] = {
    {.element = "tile", .parent = "data", .joint = JOINT_CELL},
    {.element = "tile", .parent = "chunk", .joint = JOINT_CELL},
    {.element = "tile", .parent = "tileset", .member = "tiles"},
    {.element = "properties", .joint = JOINT_MERGED},
    {.element = "property", .member = "properties", .content = "value"},
    {.element = "item", .member = "items", .content = "value"},
    {.element = "object", .parent = "template", .joint = JOINT_MEMBER, .member = "object"},
    {.element = "object", .member = "objects"},
    {.element = "tileset", .parent = "template", .joint = JOINT_MEMBER, .member = "tileset"},
    {.element = "tileset", .member = "tilesets"},
    {.element = "layer", .member = "layers", .type = "tilelayer"},
    {.element = "objectgroup", .parent = "tile", .joint = JOINT_MEMBER, .member = "objectgroup"},
    {.element = "objectgroup", .member = "layers", .type = "objectgroup"},
    {.element = "imagelayer", .member = "layers", .type = "imagelayer"},
    {.element = "group", .member = "layers", .type = "group"},
    {.element = "data", .parent = "layer", .joint = JOINT_MERGED, .content = "data"},
    {.element = "chunk", .member = "chunks", .content = "data"},
    {.element = "image", .joint = JOINT_MERGED, .prefix = "image"},
    {.element = "tileoffset", .joint = JOINT_MEMBER, .member = "tileoffset"},
    {.element = "transformations", .joint = JOINT_MEMBER, .member = "transformations"},
    {.element = "animation", .joint = JOINT_MERGED},
    {.element = "frame", .member = "animation"},
    {.element = "wangsets", .joint = JOINT_MERGED},
    {.element = "wangset", .member = "wangsets"},
    {.element = "wangcolor", .member = "colors"},
    {.element = "wangtile", .member = "wangtiles"},
    {.element = "ellipse", .joint = JOINT_MEMBER, .member = "ellipse"},
    {.element = "capsule", .joint = JOINT_MEMBER, .member = "capsule"},
    {.element = "point", .joint = JOINT_MEMBER, .member = "point"},
    {.element = "polygon", .joint = JOINT_MEMBER, .member = "polygon"},
    {.element = "polyline", .joint = JOINT_MEMBER, .member = "polyline"},
    {.element = "text", .joint = JOINT_MEMBER, .member = "text", .content = "text"},
};

typedef struct open_element {
    const struct rule *rule; /* NULL for the root, and for one that is skipped. */
    json_t *node;            /* Borrowed. NULL for one whose children are skipped. */
    bool has_children;
} open_element;

typedef struct xml_reader {
    importer *owner;
    XML_Parser parser;
    json_t *root;
    open_element open[IMPORT_MAX_NESTING];
    size_t depth, containers, values;
    buffer content;
    const char *complaint;
    bool out_of_memory;
} xml_reader;

static void give_up(xml_reader *self, const char *complaint) {
    self->complaint = complaint;
    XML_StopParser(self->parser, XML_FALSE);
}

static void check_memory(xml_reader *self, int result) {
    if (result != 0) {
        self->out_of_memory = true;
        give_up(self, "");
    }
}

static const struct rule *rule_for(const xml_reader *self, const char *element) {
    const open_element *parent = &self->open[self->depth - 1];
    const char *parent_name =
        parent->rule != NULL ? parent->rule->element : tree_text(self->root, "type").data;
    for (size_t i = 0; parent->node != NULL && i < SB_COUNT(rules); i++) {
        if (strcmp(rules[i].element, element) == 0 &&
            (rules[i].parent == NULL || strcmp(rules[i].parent, parent_name) == 0)) {
            return &rules[i];
        }
    }
    return NULL;
}

static int append_to(json_t *parent, const char *member, json_t *item) {
    if (!json_is_array(json_object_get(parent, member))) {
        json_object_set_new(parent, member, json_array());
    }
    return json_array_append_new(json_object_get(parent, member), item);
}

static void add_attributes(xml_reader *self, json_t *node, const char *prefix,
                           const char **attributes) {
    buffer name = {0};
    for (; attributes[0] != NULL; attributes += 2) {
        name.size = 0;
        buffer_add_string(&name, prefix == NULL ? "" : prefix);
        buffer_add_string(&name, attributes[0]);
        self->values++;
        check_memory(self,
                     json_object_set_new(node, buffer_string(&name), json_string(attributes[1])));
    }
    buffer_free(&name);
}

static void add_cell(xml_reader *self, json_t *parent, const char **attributes) {
    while (attributes[0] != NULL && strcmp(attributes[0], "gid") != 0) {
        attributes += 2;
    }
    self->values++;
    check_memory(self, append_to(parent, "data",
                                 attributes[0] == NULL ? json_null() : json_string(attributes[1])));
}

/* Gives the node that the element's children belong to. */
static json_t *attach(xml_reader *self, const struct rule *rule, const char **attributes) {
    json_t *parent = self->open[self->depth - 1].node;
    if (rule->joint == JOINT_CELL) {
        add_cell(self, parent, attributes);
        return NULL;
    }
    json_t *node = parent;
    if (rule->joint != JOINT_MERGED) {
        node = json_object();
        self->containers++;
        int result = rule->joint == JOINT_ITEM ? append_to(parent, rule->member, node)
                                               : json_object_set_new(parent, rule->member, node);
        check_memory(self, result);
        node = result == 0 ? node : NULL;
    }
    add_attributes(self, node, rule->prefix, attributes);
    if (rule->type != NULL) {
        check_memory(self, json_object_set_new(node, "type", json_string(rule->type)));
    }
    return node;
}

static void on_start(void *user, const char *element, const char **attributes) {
    xml_reader *self = user;
    if (self->depth == IMPORT_MAX_NESTING) {
        give_up(self, "The file nests over 64 deep. Flatten its groups or properties.");
        return;
    }
    open_element opened = {.node = self->root};
    if (self->depth == 0) {
        add_attributes(self, self->root, NULL, attributes);
        check_memory(self, json_object_set_new(self->root, "type", json_string(element)));
    } else {
        self->open[self->depth - 1].has_children = true;
        opened.rule = rule_for(self, element);
        opened.node = opened.rule == NULL ? NULL : attach(self, opened.rule, attributes);
    }
    self->open[self->depth++] = opened;
    self->content.size = 0;
    if (self->containers > IMPORT_MAX_CONTAINERS || self->values > IMPORT_MAX_VALUES) {
        give_up(self, TOO_MANY);
    }
}
_Static_assert(IMPORT_MAX_NESTING == 64 && IMPORT_MAX_CONTAINERS == 1000000 &&
                   IMPORT_MAX_VALUES == 8000000,
               "the messages state the limits");

static void on_text(void *user, const char *text, int size) {
    xml_reader *self = user;
    buffer_add(&self->content, text, (size_t)size);
    check_memory(self, self->content.failed);
}

static void on_end(void *user, const char *element) {
    (void)element;
    xml_reader *self = user;
    if (self->complaint != NULL) {
        return;
    }
    const open_element *closed = &self->open[--self->depth];
    if (closed->node != NULL && closed->rule != NULL && closed->rule->content != NULL &&
        !closed->has_children && self->content.size > 0 &&
        json_object_get(closed->node, closed->rule->content) == NULL) {
        check_memory(self,
                     json_object_set_new(closed->node, closed->rule->content,
                                         json_stringn(self->content.data, self->content.size)));
    }
}

/* Expat fetches nothing by itself, so the DOCTYPE that old versions of Tiled wrote is harmless.
 * Declarations inside one could define entities and defaults, which multiply the input. */
static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations) {
        give_up(user, "The DOCTYPE declares entities or the like, which a pack never loads. Remove "
                      "it, or save the file again from Tiled.");
    }
}

static void report(const xml_reader *self) {
    importer *owner = self->owner;
    enum XML_Error error = XML_GetErrorCode(self->parser);
    import_place before =
        import_enter(owner, "line %lu, column %lu", XML_GetCurrentLineNumber(self->parser),
                     XML_GetCurrentColumnNumber(self->parser) + 1);
    if (self->out_of_memory || error == XML_ERROR_NO_MEMORY) {
        import_out_of_memory(owner);
    } else if (self->complaint != NULL) {
        import_fault(owner, "%s", self->complaint);
    } else {
        import_fault(owner, "This is not valid XML: %s. Correct it, or save it again from Tiled.",
                     XML_ErrorString(error));
    }
    owner->at = before;
}

/* A tree takes some hundred bytes an element, so they are counted first. Those that may be cells
 * are counted later, as values. */
static bool has_too_many_elements(sb_text text) {
    size_t count = 0;
    for (size_t i = 0; i + 1 < text.size; i++) {
        sb_text rest = {text.data + i + 1, text.size - i - 1};
        count +=
            text.data[i] == '<' && rest.data[0] != '/' && !text_skip(&rest, sb_text_of("tile"));
    }
    return count > IMPORT_MAX_CONTAINERS;
}

json_t *tiled_xml_parse(importer *self, sb_text text) {
    if (has_too_many_elements(text)) {
        import_fault(self, TOO_MANY);
        return NULL;
    }
    /* Text that was UTF-16 has been converted, whatever its first line still says. */
    const char *encoding = sb_text_valid_size(text) == text.size ? "UTF-8" : NULL;
    xml_reader reader = {
        .owner = self, .parser = XML_ParserCreate(encoding), .root = json_object()};
    bool parsed = reader.parser != NULL || import_out_of_memory(self);
    if (parsed) {
        XML_SetUserData(reader.parser, &reader);
        XML_SetElementHandler(reader.parser, on_start, on_end);
        XML_SetCharacterDataHandler(reader.parser, on_text);
        XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
        parsed = XML_Parse(reader.parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK;
        if (!parsed) {
            report(&reader);
        }
        XML_ParserFree(reader.parser);
    }
    buffer_free(&reader.content);
    if (!parsed) {
        json_decref(reader.root);
    }
    return parsed ? reader.root : NULL;
}
