#include "arena/members.h"

enum {
	FEWEST_VOTES = 2
};

static uint32_t bit_of(const struct member *member)
{
	return member->player == NOBODY ? 0 : 1U << (member->player - 1);
}

/* Of those with no key, only the address is known. */
static bool may_be(const struct member *member, const struct hello *hello)
{
	return member->id != 0 && member->player == NOBODY && member->token == hello->token &&
	       (hello->token != 0 || member->address == hello->address);
}

/* A new name does not shake off a vote. */
static bool is_returning(const struct member *member, const struct hello *hello)
{
	return may_be(member, hello) && !member->removed &&
	       (hello->token != 0 || member->vote.left > 0 ||
	        name_same(member->asked, hello->name));
}

enum farewell members_refusal(const struct members *members, const struct hello *hello)
{
	bool awaited = false;

	for (int i = 0; i < MEMBERS_MOST; i++) {
		const struct member *member = &members->list[i];

		if (member->removed && may_be(member, hello))
			return hello->token != 0 ? FAREWELL_KEPT_OUT : FAREWELL_ADDRESS_KEPT_OUT;
		awaited |= member->awaited && is_returning(member, hello);
	}
	return members->locked && !awaited ? FAREWELL_LOCKED : FAREWELL_NONE;
}

/* So that no amount of coming and going makes the room forget a removal. */
static int32_t importance(const struct member *member)
{
	if (member->player != NOBODY)
		return 3;
	return member->removed || member->awaited || member->vote.left > 0 ? 2 : member->id != 0;
}

static struct member *place_for(struct members *members, const struct hello *hello)
{
	struct member *least = members->list;
	int32_t rest = 0;

	for (struct member *member = members->list; member < members->list + MEMBERS_MOST;
	     member++) {
		if (is_returning(member, hello))
			return member;
		if (may_be(member, hello))
			rest = int_max(rest, member->rest);
		if (importance(member) < importance(least) ||
		    (importance(member) == importance(least) && member->gone > least->gone))
			least = member;
	}
	*least = (struct member){.id = members->arrivals, .rest = rest};
	return least;
}

struct member *members_arrive(struct members *members, const struct hello *hello, int32_t player)
{
	count_up(&members->arrivals, 1);

	struct member *member = place_for(members, hello);
	if (!member->awaited)
		member->arrival = members->arrivals;
	member->player = player;
	member->token = hello->token;
	member->address = hello->address;
	member->asked = hello->name;
	member->gone = 0;
	member->awaited = false;
	return member;
}

void members_leave(struct members *members, struct member *member)
{
	for (int i = 0; i < MEMBERS_MOST; i++) {
		members->list[i].vote.voters &= ~bit_of(member);
		members->list[i].vote.ayes &= ~bit_of(member);
	}
	member->player = NOBODY;
}

void members_tick(struct members *members)
{
	for (struct member *member = members->list; member < members->list + MEMBERS_MOST;
	     member++) {
		count_up(&member->gone, member->player == NOBODY);
		member->awaited &= member->gone < MEMBERS_LATELY;
		count_down(&member->rest);
		count_down(&member->vote.left);
	}
}

struct member *members_find(struct members *members, int32_t id)
{
	for (int i = 0; i < MEMBERS_MOST && id != 0; i++)
		if (members->list[i].id == id && !members->list[i].removed)
			return &members->list[i];
	return NULL;
}

int32_t members_owner(const struct members *members)
{
	const struct member *first = NULL;

	for (const struct member *member = members->list; member < members->list + MEMBERS_MOST;
	     member++)
		if ((member->player != NOBODY || member->awaited) &&
		    (!first || member->arrival < first->arrival))
			first = member;
	return first ? first->player : NOBODY;
}

void members_readmit(struct members *members)
{
	for (int i = 0; i < MEMBERS_MOST; i++)
		if (members->list[i].removed)
			members->list[i] = (struct member){0};
}

/* The members who have seats, by seat. The rest are NULL. */
struct seated {
	const struct member *at[MAX_PLAYERS];
	uint32_t all;
};

static struct seated find_seated(const struct members *members)
{
	struct seated seated = {.all = 0};

	for (int i = 0; i < MEMBERS_MOST; i++) {
		const struct member *member = &members->list[i];

		if (member->player != NOBODY)
			seated.at[member->player - 1] = member;
		seated.all |= bit_of(member);
	}
	return seated;
}

/* Keys and connections cost nothing, so an address has one vote. The target's own has one for each
 * pilot, or a club behind one router could never vote at all. */
static int32_t count_votes(const struct seated *seated, uint32_t seats, const struct member *target)
{
	uint64_t counted[MAX_PLAYERS];
	int32_t count = 0;

	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		bool again = false;

		if (!seated->at[i] || !(seats & 1U << i))
			continue;
		for (int32_t other = 0; other < count; other++)
			again |= counted[other] == seated->at[i]->address;
		if (!again || seated->at[i]->address == target->address)
			counted[count++] = seated->at[i]->address;
	}
	return count;
}

/* The one under way, or else as it would be if it were called now. */
static struct vote vote_against(const struct seated *seated, const struct member *target)
{
	return target->vote.left > 0 ? target->vote
	                             : (struct vote){.voters = seated->all & ~bit_of(target)};
}

static struct roster_pilot describe(const struct seated *seated, const struct member *viewer,
                                    const struct member *target)
{
	const struct vote vote = vote_against(seated, target);
	const int32_t voters = count_votes(seated, vote.voters, target);

	return (struct roster_pilot){.id = target->id,
	                             .name = target->name,
	                             .votes = count_votes(seated, vote.ayes, target),
	                             .votes_needed = voters < FEWEST_VOTES ? 0 : voters / 2 + 1,
	                             .may_vote = voters >= FEWEST_VOTES &&
	                                         (vote.voters & ~vote.ayes & bit_of(viewer)) &&
	                                         (vote.left > 0 || viewer->rest == 0)};
}

void members_vote(struct members *members, struct member *voter, struct member *target)
{
	const struct seated seated = find_seated(members);

	if (!describe(&seated, voter, target).may_vote)
		return;
	if (target->vote.left == 0) {
		target->vote = vote_against(&seated, target);
		target->vote.left = MEMBERS_VOTE_TIME;
		target->vote.caller = voter->id;
		voter->rest = MEMBERS_VOTE_REST;
	}
	target->vote.ayes |= bit_of(voter);
}

struct member *members_take_verdict(struct members *members)
{
	const struct seated seated = find_seated(members);

	for (struct member *target = members->list; target < members->list + MEMBERS_MOST;
	     target++) {
		if (target->vote.left == 0)
			continue;

		const struct roster_pilot count = describe(&seated, target, target);
		if (count.votes_needed == 0 || count.votes < count.votes_needed)
			continue;

		struct member *caller = members_find(members, target->vote.caller);
		if (caller)
			caller->rest = 0;
		target->vote = (struct vote){0};
		return target;
	}
	return NULL;
}

static bool has_just_left(const struct member *member)
{
	return member->id != 0 && member->player == NOBODY && !member->removed &&
	       (member->gone < MEMBERS_LATELY || member->vote.left > 0);
}

static bool is_listed_before(const struct member *a, const struct member *b)
{
	if (a->vote.left != b->vote.left)
		return a->vote.left > b->vote.left;
	return a->gone != b->gone ? a->gone < b->gone : a->id > b->id;
}

/* The first after `last`, which may be NULL. Those under a vote come first, and then the latest. */
static const struct member *next_leaver(const struct members *members, const struct member *last)
{
	const struct member *next = NULL;

	for (const struct member *member = members->list; member < members->list + MEMBERS_MOST;
	     member++)
		if (has_just_left(member) && (!last || is_listed_before(last, member)) &&
		    (!next || is_listed_before(member, next)))
			next = member;
	return next;
}

void members_describe(const struct members *members, const struct member *viewer,
                      struct roster *roster)
{
	const struct seated seated = find_seated(members);
	const struct member *leaver = NULL;

	roster->locked = members->locked;
	for (int i = 0; i < MEMBERS_MOST; i++)
		roster->keeps_out |= members->list[i].removed;
	for (int i = 0; i < MAX_PLAYERS; i++)
		if (seated.at[i])
			roster->pilots[i] = describe(&seated, viewer, seated.at[i]);
	for (int i = MAX_PLAYERS; i < ROSTER_PILOTS; i++) {
		leaver = next_leaver(members, leaver);
		if (!leaver)
			break;
		roster->pilots[i] = describe(&seated, viewer, leaver);
	}
}
