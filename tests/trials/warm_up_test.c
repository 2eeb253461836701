/* A club's evening in a named room. */
#include "trials/party.h"

PARTY(friends_meet_remove_a_pest_lock_the_room_and_start_together)
{
	struct rig *ann = party_join(true, "ann", "--arena den --mode rivals --idle-limit 4");
	struct rig *pest = party_join(true, "pest", "--arena den");

	PARTY_SEES(pest, "This is a Rivals room, not Crew");
	rig_type(ann, "prk\r");
	PARTY_SEES(ann, "Remove pest?");
	rig_type(ann, "y");
	PARTY_SEES(pest, "owner has removed you");
	PARTY_SEES(ann, "A pilot was removed");

	struct rig *bob = party_join(true, "bob", "--arena den --mode rivals");
	PARTY_SEES(bob, "1:ann owner");
	pest = party_visit("pest", "--arena den");
	PARTY_SEES(pest, "You were removed from that room");
	rig_type(ann, "prj\r");
	PARTY_SEES(bob, "Locked");

	struct rig *cy = party_visit("cy", "--arena den");
	PARTY_SEES(cy, "That room is locked");
	rig_type(ann, "\r");
	PARTY_SEES(bob, "1 of 2 ready");
	rig_type(bob, "\r");
	/* The countdown outlasts her host's idle limit. */
	PARTY_SEES(ann, "TIME ");
	PARTY_SEES(bob, "TIME ");
}
