/* A room's scene, set out by hand so that no change of balance moves it, on the driver's screen. */
#ifndef TESTS_SKY_H
#define TESTS_SKY_H

#include "core/sandbox.h"
#include "ui/driver.h"

/* The one on show. */
#define SKY (&app.session.remote.feed.scene)

/* Ann, who is looking and knows the ropes, is at AT(0, 0), flying east. Bob, Cleo, Dev, Eve, Finn,
 * Gus and Heron, a computer pilot, are far out of sight, as is the beacon. */
void sky_open(enum mode mode);
/* The same, with something of everything in sight. */
void sky_open_busy(enum mode mode);
/* Wave 7, in the belt, with a stinger and a magnet: with her crew, or alone. */
void sky_open_voyage(bool crew);
/* Puts that voyage at a choice. Bob and Eve have voted for the second option. */
void sky_offer(enum phase phase);
/* Puts it in a fight, with 8 plates of 11 to break and 3 links in tow. */
void sky_fight(void);
/* Ann is followed by a watcher instead. */
void sky_watch(void);

struct scene_player *sky_player(int32_t player);
struct scene_unit *sky_ship(int32_t player);
struct scene_unit *sky_add(enum unit_kind kind, struct vec position);
/* Puts a ship there, with its chain straight behind it. */
void sky_put(int32_t player, struct vec position, angle heading, int32_t links);
/* Wrecks a pilot there, with 12 seconds of air. */
struct scene_unit *sky_pod(int32_t player, struct vec position);
/* Ends the round. The later the seat, the higher its score. */
void sky_finish(void);

/* Shows a tick with this event, at Ann's ship. */
void sky_tell(enum event_kind kind, int32_t player, int32_t value, int32_t points);
/* Shows ticks in which nothing happens. */
void sky_wait(int ticks);

/* A row of the screen; from the bottom if negative. Good until the next call. */
const char *sky_row(int y);
/* Of the first cell of some ASCII text that is on the screen. */
enum ink sky_ink(const char *text);

#endif
