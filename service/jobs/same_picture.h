/* Comparing PNG files by their pixels, since another compressor gives other bytes. */
#ifndef SERVICE_SAME_PICTURE_H
#define SERVICE_SAME_PICTURE_H

#include <seedbed/types.h>

/* False too if either is no PNG file, or memory runs out. */
bool is_same_picture(sb_text first, sb_text second);

#endif
