/* Who is or has been in a room: which of them owns it, who is kept out, and the votes to remove
 * one. Someone who leaves and comes back is the same member, so leaving escapes nothing.
 *
 * A vote needs most of the others who were there when it was called, and at least two. Several can
 * run at once. One who is removed stays out until the room closes or its owner relents; if they
 * have no token, so do all keyless newcomers from their address. A locked room gives a new seat
 * only to an owner who is awaited. */
#ifndef ARENA_MEMBERS_H
#define ARENA_MEMBERS_H

#include "arena/protocol.h"
#include "ledger/score.h"

enum {
	MEMBERS_MOST = 64,
	MEMBERS_LATELY =
		SECONDS(60), /* for which one who has left is listed, or awaited as owner */
	MEMBERS_VOTE_TIME = SECONDS(30),
	MEMBERS_VOTE_REST = SECONDS(120), /* from calling a vote that fails to calling another */
};

/* Sets of seats have a bit for each, from the lowest. */
struct vote {
	int32_t left;    /* ticks; 0 if there is no vote */
	uint32_t voters; /* who were there when it was called, and still are */
	uint32_t ayes;
	int32_t caller; /* an id */
};

struct member {
	int32_t id;     /* 0 for an unused place */
	int32_t player; /* NOBODY once they have left */
	uint64_t token, address;
	struct round_pilot person;
	struct name asked; /* the name that they gave */
	struct pilot_name name;
	int32_t arrival; /* the lowest has been there longest */
	int32_t gone;    /* ticks */
	bool awaited;    /* an owner with no key, whose link has dropped */
	bool removed;
	int32_t spares_spent; /* in this run, in seats that they have left */
	int32_t rest;         /* ticks until they may call a vote */
	struct vote vote;     /* against them */
};

/* It starts zeroed. */
struct members {
	struct member list[MEMBERS_MOST];
	int32_t arrivals;
	bool locked;
};

/* Why someone may not have a new seat, or FAREWELL_NONE. */
enum farewell members_refusal(const struct members *members, const struct hello *hello);
/* For the caller to give a `person` and a `name`. */
struct member *members_arrive(struct members *members, const struct hello *hello, int32_t player);
void members_leave(struct members *members, struct member *member);
void members_tick(struct members *members);

/* NULL if there is no such member, or they have been removed. */
struct member *members_find(struct members *members, int32_t id);
/* The seat of whoever has been there longest; NOBODY while they are awaited. */
int32_t members_owner(const struct members *members);
/* Lets in again all who were removed. */
void members_readmit(struct members *members);

/* Calls a vote or joins it, if the voter may. */
void members_vote(struct members *members, struct member *voter, struct member *target);
/* Closes a vote that has been carried, and returns its target; or NULL. */
struct member *members_take_verdict(struct members *members);

/* Fills in who is there or has just left, and the votes as this member has them. */
void members_describe(const struct members *members, const struct member *viewer,
                      struct roster *roster);

#endif
