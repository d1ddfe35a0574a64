/* Which descriptor key holds which parameter. Import and export both follow this table. */
#pragma once

#include "style/blend-if.h"

/* Photoshop has two spellings for most names, and recent versions write the long one. */
typedef struct
{
  int value;
  const char *code; /* NULL ends a list */
  const char *long_code;
  const char *layer_code; /* a third spelling, for the mode in a layer's record */
} LqEnumValue;

extern const LqEnumValue lq_mode_codes[];

/* The parameter's type says how its value is stored. Parameters are named by their offsets in the settings.
 */
typedef struct
{
  const char *key; /* NULL ends a list */
  gsize offset;
  const char *other_key; /* also read */
  gboolean always;       /* Photoshop expects it even where it has no effect */

  /* Numbers */
  const char *unit;  /* NULL for a plain number */
  double full_scale; /* the stored value for a parameter of 1 */
  double max;        /* Photoshop's limit, in the parameter's unit; 0 if ours is no higher */
  double missing;    /* what Photoshop draws where the key is missing; 0 for the parameter's default */
  gsize offset_y;    /* the value is a point, and `offset` is its x */
  gsize link;        /* the flag that makes the point count from where linked patterns start */

  /* Choices. The first value stands in for those that Photoshop lacks. */
  const char *enum_type;
  const LqEnumValue *values;
  int when_present; /* if not 0, only the presence of the key is stored, and stands for this choice */

  gsize own_switch; /* a pattern's flag, if it has one besides the effect's */
} LqMappedParam;

typedef struct
{
  const LqSchema *schema;      /* NULL ends the list */
  const char *key;             /* also its class */
  const char *multi_key;       /* for a list of them, the top one first; NULL if Photoshop allows only one */
  const LqMappedParam *fields; /* a switch comes before what it switches */
} LqMapping;

#define LQ_PHOTOSHOP_MAX_REPEATS 10

/* Each effect whose schema says that Photoshop has it, from the bottom of the stack up. */
extern const LqMapping lq_mappings[];

/* The style's own options, in "blendOptions". */
extern const LqMappedParam lq_option_fields[];

/* Both spellings of each channel in "Blnd", and the keys of its levels. */
extern const char *const lq_blend_if_channels[LQ_BLEND_IF_CHANNELS][2];
extern const char *const lq_blend_if_keys[LQ_BLEND_IF_LEVELS];
