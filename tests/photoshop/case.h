/* A case: a layer, its backdrop, its style and what Photoshop drew. */
#pragma once

#include "support/draw.h"

typedef struct
{
  char *name, *group, *folder, *style_path;
  Picture *layer, *backdrop, *photoshop;
  Picture *valid; /* NULL if every pixel counts */
  double fill_opacity;
  double pattern_origin[2], document[4];
  gboolean is_type;
} Case;

typedef struct
{
  double mean, worst; /* 8-bit levels */
} CaseError;

/* The cases (Case) listed in FOLDER/INDEX.tsv whose names contain `filter`, or NULL if there is no index. */
GPtrArray *cases_load (const char *folder, const char *filter);

/* The case's layer over its backdrop, in the style `preset` of the file. */
Picture *case_draw (const Case *self, const char *file, const char *preset);

/* Its own style, with the edges mixed as those of type. */
Picture *case_draw_as_type (const Case *self);

/* Measured over the pixels where either picture differs from the plain layer over the backdrop. */
CaseError case_measure (const Case *self, const Picture *ours);
gboolean case_is_valid_at (const Case *self, int index);
