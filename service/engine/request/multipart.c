#include "multipart.h"

#include <string.h>

/* Takes a line off the front, without its LF or CRLF. */
static sb_text take_line(sb_text *text) {
    sb_text line = text_split(text, '\n');
    line.size -= line.size > 0 && line.data[line.size - 1] == '\r';
    return line;
}

bool multipart_open(sb_text body, multipart *out) {
    sb_text rest = body;
    sb_text boundary = sb_text_trim(take_line(&rest));
    /* The line end stays, as it does after every other boundary. */
    *out = (multipart){boundary, {body.data + boundary.size, body.size - boundary.size}};
    return rest.size > 0 && boundary.size > 2 && text_skip(&boundary, sb_text_of("--"));
}

/* The name in `form-data; name="seed"; filename="a.txt"`, where the quotes are optional. */
static sb_text name_in(sb_text disposition) {
    while (disposition.size > 0) {
        sb_text value = text_split(&disposition, ';');
        if (sb_text_is_word(sb_text_trim(text_split(&value, '=')), "name")) {
            value = sb_text_trim(value);
            return text_skip(&value, sb_text_of("\"")) ? text_split(&value, '"') : value;
        }
    }
    return (sb_text){0};
}

/* Takes what stands before the next line that starts with the boundary, and that boundary too. */
static bool take_value(multipart *form, sb_text *value) {
    *value = (sb_text){form->rest.data, 0};
    while (!text_skip(&form->rest, form->boundary)) {
        if (form->rest.size == 0) {
            return false;
        }
        sb_text line = take_line(&form->rest);
        value->size = (size_t)(line.data + line.size - value->data);
    }
    return true;
}

multipart_result multipart_next(multipart *form, query_pair *out) {
    if (text_skip(&form->rest, sb_text_of("--"))) {
        return MULTIPART_END;
    }
    (void)take_line(&form->rest);
    out->name = (sb_text){0};
    for (sb_text header = take_line(&form->rest); header.size > 0;
         header = take_line(&form->rest)) {
        if (sb_text_is_word(text_split(&header, ':'), "content-disposition")) {
            out->name = name_in(header);
        }
    }
    return out->name.size > 0 && take_value(form, &out->value) ? MULTIPART_FIELD : MULTIPART_BROKEN;
}
