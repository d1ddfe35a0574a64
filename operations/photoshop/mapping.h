/* Which descriptor key holds which parameter. Import and export both follow this table. */
#pragma once

#include "style/settings.h"

/* Photoshop has two spellings for most names, and recent versions write the long one. */
typedef struct
{
  const char *nick; /* NULL ends a list */
  const char *code, *long_code;
} LqEnumValue;

/* The parameter's type says how its value is stored. */
typedef struct
{
  const char *key; /* NULL ends a list */
  const char *param;
  const char *other_key; /* also read */

  /* Numbers */
  const char *unit;    /* NULL for a plain number */
  double full_scale;   /* the stored value for a parameter of 1 */
  double max;          /* Photoshop's limit, in the parameter's unit; 0 if ours is no higher */
  const char *param_y; /* the value is a point, and `param` is its x */

  /* Choices. The first value stands in for those that Photoshop lacks. */
  const char *enum_type;
  const LqEnumValue *values;

  gboolean always; /* Photoshop expects it even where it has no effect */
} LqMappedParam;

typedef struct
{
  const char *effect;          /* NULL ends the list */
  const char *key;             /* also its class */
  const char *multi_key;       /* for a list of them, the top one first; NULL if Photoshop allows only one */
  const LqMappedParam *fields; /* a switch comes before what it switches */
} LqMapping;

#define LQ_PHOTOSHOP_MAX_REPEATS 10

/* From the bottom of the stack up. */
extern const LqMapping lq_mappings[];

/* NULL if Photoshop lacks the effect. */
const LqMapping *lq_mapping_find (const LqSchema *schema);

/* The style's own options, in "blendOptions". */
extern const LqMappedParam lq_option_fields[];
