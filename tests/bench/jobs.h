/* What the benchmark times side by side. */
#pragma once

#include "subjects.h"

typedef struct
{
  const char *name;
  const char *subject;
  const char *ours, *peer; /* chains in the `gegl` command's syntax; the peer may be NULL */
  double needed, goal;     /* the peer's time over ours; 0 if there is none */
} Job;

#define FOUR_EFFECTS "lacquer:style file=four.json"
#define GEGL_STYLES "gegl:styles enableoutline=true enablebevel=true enableinnerglow=true shadow-opacity=0.7"

/* It ends with a NULL name. Files are those of this folder. */
extern const Job jobs[];
