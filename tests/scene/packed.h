/* The sizes of a scene's structs without their padding, in which a new flag could hide. */
#ifndef TESTS_PACKED_H
#define TESTS_PACKED_H

#include "scene/stream/fields.h"

/* The bytes of a part that need rows: all but what the stream carries in other ways. */
size_t packed_size(enum part part);

#endif
