/* Where a filter lies in GIMP's document, and on what. */
#pragma once

#include "gegl/gimp-graph.h"

/* What the layer and its groups ask of the filter. It follows from their settings. */
typedef struct
{
  int depth;           /* how many grounds the filter needs */
  int open_depth;      /* how many of them its effects blend with: those beyond pass-through groups */
  gboolean relights;   /* the layer or a group mixes in linear light only because that is GIMP's default */
  gboolean is_covered; /* a filter of Lacquer's above it sees to that */
  int canvas_width, canvas_height; /* 0 if they are unknown */
} LqGimpSituation;

typedef struct
{
  int depth;
  gboolean in_light; /* GIMP lays what is above on it in linear light */
} LqGround;

typedef struct
{
  gboolean is_known;
  int x, y; /* the image's coordinates of the operation's (0, 0) */
  int canvas_width, canvas_height;
  LqBackdrop backdrop; /* for the renderer */
  /* The grounds that are read, from the inside out. The first `n_open` together are the backdrop. */
  LqGround grounds[LQ_MAX_GROUNDS];
  int n_grounds, n_open;
  gboolean relights;  /* see gimp-grounds.h */
  gboolean is_adrift; /* a ground is missing only because GIMP has not drawn the image yet */
  int n_connected;    /* see lq_gimp_count_connected */
} LqGimpPlace;

/* `may_relight` is FALSE for a filter that keeps the lightness that GIMP gives it. `visit` is called with
 * each layer that was asked, or with NULL for one that is unknown. Call this on GIMP's main thread. */
LqGimpSituation lq_gimp_find_situation (GeglOperation *operation, gboolean needs_backdrop,
                                        gboolean may_relight, void (*visit) (GeglOperation *, GObject *));

/* See lq_gimp_find_corner for `moved`. */
LqGimpPlace lq_gimp_find_place (GeglOperation *operation, const LqGimpSituation *situation, GCallback moved);
