/* These come first so that the pragma does not reach them. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __clang__
#pragma clang diagnostic ignored "-Wpragma-pack"
#endif
#pragma pack(push, 1)
#include "scene/scene.h"
#pragma pack(pop)

#include "scene/packed.h"

#define SIZE_OF(member) sizeof(((struct scene *)NULL)->member)

size_t packed_size(enum part part)
{
	const size_t motion = 2 * sizeof(fixed) + sizeof(angle) + sizeof(fixed);
	const size_t lists = SIZE_OF(players) + SIZE_OF(units) + SIZE_OF(unit_count) +
	                     SIZE_OF(shots) + SIZE_OF(shot_count) + SIZE_OF(events.list) +
	                     SIZE_OF(events.count) + SIZE_OF(terrain.cells) +
	                     SIZE_OF(terrain.planets) + SIZE_OF(terrain.planet_count);
	const size_t sizes[PART_COUNT] = {
		[PART_GAME] = sizeof(struct scene) - lists,
		[PART_PLAYER] = sizeof(struct scene_player),
		[PART_UNIT] = sizeof(struct scene_unit) - motion,
		[PART_SHOT] = sizeof(struct scene_shot) - motion,
		[PART_EVENT] = sizeof(struct event),
		[PART_PLANET] = sizeof(struct planet),
	};

	return sizes[part];
}
