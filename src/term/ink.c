#include "term/ink.h"

enum {
	OWN = INK_OWN_COLOUR,
	RED = 1,
	GREEN = 2,
	MAGENTA = 5,
	CYAN = 6,
};

/* The player's own background cannot be known, so `of_256` is a mid-tone, with a contrast of at
 * least 3 to 1 on both black and white. Of the 8, blue is lost on black and yellow on white, so
 * neither is used. */
/* clang-format off */
const struct ink_look ink_looks[INK_COUNT] = {
	/*                       colour plate of_256 of_8 */
	[INK_PLAIN] =           {252,   0,    OWN,   OWN,     .bold = false},
	[INK_BOLD] =            {231,   0,    OWN,   OWN,     .bold = true},
	[INK_REVERSE] =         {16,    252,  OWN,   OWN,     .bold = true},
	[INK_GREY] =            {247,   0,    243,   OWN,     .bold = false},
	[INK_DARK] =            {16,    0,    OWN,   OWN,     .bold = true, .faint = true},
	[INK_ORANGE] =          {215,   0,    202,   RED,     .bold = true},
	[INK_GOLD] =            {221,   0,    136,   CYAN,    .bold = true},
	[INK_GREEN] =           {120,   0,    34,    GREEN,   .bold = true},
	[INK_CYAN] =            {87,    0,    32,    CYAN,    .bold = true},
	[INK_BLUE] =            {111,   0,    62,    OWN,     .bold = true},
	[INK_MAGENTA] =         {213,   0,    13,    MAGENTA, .bold = true},
	[INK_RULE] =            {60,    0,    243,   OWN,     .bold = false, .faint = true},

	[INK_ORANGE_PLATE] =    {16,    215,  202,   OWN,     .bold = true},
	[INK_GOLD_PLATE] =      {16,    221,  136,   OWN,     .bold = true},
	[INK_GREEN_PLATE] =     {16,    120,  34,    GREEN,   .bold = true},
	[INK_CYAN_PLATE] =      {16,    87,   32,    CYAN,    .bold = true},
	[INK_BLUE_PLATE] =      {16,    111,  62,    OWN,     .bold = true},
	[INK_MAGENTA_PLATE] =   {16,    213,  13,    MAGENTA, .bold = true},
	[INK_BUTCHER_PLATE] =   {16,    179,  130,   MAGENTA, .bold = true},
	[INK_QUEEN_PLATE] =     {16,    141,  99,    MAGENTA, .bold = true},
	[INK_WIDOW_PLATE] =     {16,    146,  103,   MAGENTA, .bold = true},

	[INK_DANGER] =          {203,   0,    9,     RED,     .bold = true},
	[INK_DANGER_PLATE] =    {231,   160,  9,     RED,     .bold = true},

	[INK_SHRIKE] =          {213,   0,    13,    MAGENTA, .bold = true},
	[INK_BUTCHER] =         {179,   0,    130,   MAGENTA, .bold = true},
	[INK_THORN_QUEEN] =     {141,   0,    99,    MAGENTA, .bold = true},
	[INK_WIDOW] =           {146,   0,    103,   MAGENTA, .bold = true},
	[INK_ARMOUR] =          {16,    110,  32,    CYAN,    .bold = true},
	[INK_EATEN] =           {151,   238,  65,    CYAN,    .bold = true},

	[INK_SHIP] =            {16,    231,  OWN,   OWN,     .bold = true},
	[INK_SHIELDED] =        {16,    229,  136,   CYAN,    .bold = true},
	[INK_GUARDED] =         {16,    159,  32,    CYAN,    .bold = true},
	[INK_GUN] =             {16,    220,  136,   CYAN,    .bold = true},
	[INK_CHAIN] =           {157,   22,   34,    GREEN,   .bold = true},
	[INK_ARMED] =           {16,    157,  34,    GREEN,   .bold = true},
	[INK_HUNTED] =          {231,   127,  13,    MAGENTA, .bold = true},
	[INK_BOLT] =            {231,   0,    OWN,   OWN,     .bold = true},
	[INK_DRIFTER] =         {120,   0,    34,    GREEN,   .bold = true},
	[INK_PRIZE] =           {227,   0,    136,   CYAN,    .bold = true},
	[INK_SCORE_PLATE] =     {16,    227,  OWN,   OWN,     .bold = true},
	[INK_HOME] =            {87,    0,    32,    CYAN,    .bold = true},

	[INK_PILOT + 0] =       {75,    0,    33,    CYAN,    .bold = true},
	[INK_PILOT + 1] =       {226,   0,    136,   OWN,     .bold = true},
	[INK_PILOT + 2] =       {218,   0,    169,   MAGENTA, .bold = true},
	[INK_PILOT + 3] =       {43,    0,    30,    GREEN,   .bold = true},
	[INK_PILOT + 4] =       {214,   0,    166,   CYAN,    .bold = true},
	[INK_PILOT + 5] =       {141,   0,    99,    MAGENTA, .bold = true},
	[INK_PILOT + 6] =       {112,   0,    64,    GREEN,   .bold = true},
	[INK_PILOT + 7] =       {153,   0,    67,    OWN,     .bold = true},
	[INK_PILOT_PLATE + 0] = {16,    75,   33,    CYAN,    .bold = true},
	[INK_PILOT_PLATE + 1] = {16,    226,  136,   OWN,     .bold = true},
	[INK_PILOT_PLATE + 2] = {16,    218,  169,   MAGENTA, .bold = true},
	[INK_PILOT_PLATE + 3] = {16,    43,   30,    GREEN,   .bold = true},
	[INK_PILOT_PLATE + 4] = {16,    214,  166,   CYAN,    .bold = true},
	[INK_PILOT_PLATE + 5] = {16,    141,  99,    MAGENTA, .bold = true},
	[INK_PILOT_PLATE + 6] = {16,    112,  64,    GREEN,   .bold = true},
	[INK_PILOT_PLATE + 7] = {16,    153,  67,    OWN,     .bold = true},

	[INK_BACKDROP] =        {240,   0,    95,    OWN,     .bold = true, .faint = true},
	[INK_STAR] =            {60,    0,    95,    OWN,     .bold = true, .faint = true},
	[INK_SLATE] =           {103,   0,    60,    OWN,     .bold = true, .faint = true},
	[INK_RUST] =            {130,   0,    94,    OWN,     .bold = true, .faint = true},
	[INK_JADE] =            {30,    0,    30,    OWN,     .bold = true, .faint = true},
	[INK_BONE] =            {101,   0,    101,   OWN,     .bold = true, .faint = true},
	[INK_BUMPER] =          {135,   0,    97,    OWN,     .bold = true, .faint = true},
	[INK_DUST] =            {94,    0,    94,    OWN,     .bold = true, .faint = true},
	[INK_GRID] =            {53,    0,    60,    OWN,     .bold = true, .faint = true},
	[INK_SURF] =            {26,    0,    25,    OWN,     .bold = true, .faint = true},
	[INK_THORN] =           {58,    0,    64,    OWN,     .bold = true, .faint = true},
	[INK_HAZE] =            {97,    0,    97,    OWN,     .bold = true, .faint = true},
	[INK_FOG] =             {54,    0,    97,    OWN,     .bold = true, .faint = true},
	[INK_SHOAL] =           {19,    0,    60,    OWN,     .bold = true, .faint = true},
	[INK_EDDY] =            {23,    0,    30,    OWN,     .bold = true, .faint = true},

	[INK_SPARK_FIRE] =      {229,   0,    136,   OWN,     .bold = true, .faint = true},
	[INK_SPARK_LIFE] =      {114,   0,    34,    GREEN,   .bold = true, .faint = true},
	[INK_SPARK_HOME] =      {159,   0,    32,    CYAN,    .bold = true, .faint = true},
	[INK_SPARK_PLUME] =     {219,   0,    13,    MAGENTA, .bold = true, .faint = true},
	[INK_SPARK_SPENT] =     {243,   0,    243,   OWN,     .bold = true, .faint = true},
};
/* clang-format on */
