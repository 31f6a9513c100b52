/* Pack files, as an upload or a game's own copy brings them. */
#include "hash.h"
#include "pack_layout.h"
#include "pack_list.h"
#include "pack_reader.h"
#include "pack_writer.h"
#include "packs.h"
#include "support.h"

static buffer written_again(sb_text file) {
    sb_context *context = fresh_context();
    sb_pack pack;
    REQUIRE(pack_read(file, context->arena, context->problems, &pack) == SB_OK);
    buffer out = {0};
    pack_write(&pack, &out);
    return out;
}

/* A file may spell a number or a grid at more length than the writer would, but no more than that
 * may change. */
static void require_round_trip(sb_text file) {
    buffer once = written_again(file);
    buffer twice = written_again(buffer_text(&once));
    REQUIRE(sb_text_equal(buffer_text(&once), buffer_text(&twice)));
    buffer_free(&once);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* With a right checksum, or no change would get past that. */
    buffer file = {0};
    buffer_add(&file, data, size < PACK_CHECKSUM_BYTES ? size : size - PACK_CHECKSUM_BYTES);
    pack_seal(&file);
    sb_problems *problems = fresh_context()->problems;
    loaded_pack *pack;
    require_explained(loaded_pack_open(buffer_text(&file), problems, &pack), problems);
    if (pack != NULL) {
        json_t *document = pack_document(pack);
        REQUIRE(document != NULL);
        json_decref(document);
        require_round_trip(pack->file);
        require_usable(pack, hash_bytes(pack->file));
    }
    loaded_pack_release(pack);
    buffer_free(&file);
    return 0;
}
