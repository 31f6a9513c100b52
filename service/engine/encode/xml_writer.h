/* A document whose numbers, flags and texts become the attributes of the XML tag that is being
 * written. It has no lists or objects. */
#ifndef SERVICE_XML_WRITER_H
#define SERVICE_XML_WRITER_H

#include "buffer.h"

#include <seedbed/document.h>

typedef struct xml_writer {
    sb_document attributes;
    buffer *out;
} xml_writer;

xml_writer xml_writer_make(buffer *out);

/* Escapes it for an attribute or for an element's content. It holds only what XML allows. */
void xml_add_text(buffer *out, sb_text text);

#endif
