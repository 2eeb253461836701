#include "ledger/medals.h"

/* The first fight is wave 5. Release 1.0's games say nothing of fights as they now are. */
#define WON_A_FIGHT "kind != 'old' AND wave > 5"

const struct medal_rule medal_rules[MEDAL_COUNT] = {
	[MEDAL_FIRST_HOME] = {"Shepherd", "Bring a drifter home", "max(rescued) >= 1"},
	[MEDAL_CHAIN] = {"Convoy", "Bank a chain of 5", "max(chain) >= 5"},
	[MEDAL_LONG_CHAIN] = {"Comet's Tail", "Bank a chain of 10", "max(chain) >= 10"},
	[MEDAL_FEW_EATEN] = {"Lean Times", "Rescue 15, three for each eaten",
                             "max(rescued >= 15 AND rescued >= 3 * eaten)"},
	[MEDAL_KILLS] = {"Sharpshooter", "Shoot 100 enemies in one game", "max(kills) >= 100"},
	[MEDAL_SLAYER] = {"Plucked", "Get past the fight at wave 5", "max(" WON_A_FIGHT ")"},
	[MEDAL_NO_PAUSE] = {"One Breath", "Get past wave 5 without a pause",
                            "max(" WON_A_FIGHT " AND pauses = 0)"},
	[MEDAL_HARD_SLAYER] = {"Thornproof", "Get past wave 5 on hard",
                               "max(" WON_A_FIGHT " AND board = 'hard')"},
	[MEDAL_SECOND_FIGHT] = {"Twice Bitten", "Get past the fight at wave 10",
                                "max(" WON_A_FIGHT " AND wave > 10)"},
	[MEDAL_POINTS] = {"Six Figures", "Score 100,000", "max(points) >= 100000"},
	[MEDAL_WEEK] = {"Regular", "Play the daily 7 days running", NULL},
	[MEDAL_THOUSAND_HOME] = {"Ferryman", "Bring 1,000 drifters home in all",
                                 "sum(rescued) >= 1000"},
};
