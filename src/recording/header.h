/* The first bytes of a recording. */
#ifndef RECORDING_HEADER_H
#define RECORDING_HEADER_H

#include "recording/blocks.h"

enum {
	HEADER_SIZE = 94,
	HEADER_RELEASE_SIZE = 16,
};

struct header {
	struct recording_label label;
	char release[HEADER_RELEASE_SIZE]; /* safe to show */
	struct bookmark start;
};

/* This release's. Returns the joint that follows it. */
struct joint header_write(uint8_t bytes[HEADER_SIZE], const struct recording_label *label);
/* The name has a checksum of its own, so that it can change under the blocks. */
void header_set_name(uint8_t bytes[HEADER_SIZE], struct name name);
/* The same in an open file, whose header must be sound. False sets errno. */
bool header_rename(int descriptor, struct name name);

enum finding header_read(int descriptor, struct header *header);

#endif
