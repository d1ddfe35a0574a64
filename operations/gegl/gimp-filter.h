/* Keeps one operation in step with GIMP's document: its links, its place, and what GIMP must repaint for it.
 * Outside GIMP it does nothing. Any thread may call these. */
#pragma once

#include "gegl/gimp-notes.h"
#include "gegl/gimp-place.h"
#include "render/renderer.h"

typedef struct LqGimpFilter LqGimpFilter;

/* It lasts as long as the operation. The renderer is told when its backdrop has become another. */
LqGimpFilter *lq_gimp_filter_new (GeglOperation *operation, LqRenderer *renderer);
void lq_gimp_filter_free (LqGimpFilter *filter);

/* As lq_gimp_notes_set and lq_gimp_notes_get. */
gboolean lq_gimp_filter_set_property (LqGimpFilter *filter, const GParamSpec *spec, const GValue *value);
gboolean lq_gimp_filter_get_property (LqGimpFilter *filter, const GParamSpec *spec, GValue *value);

/* A messenger draws nothing. */
gboolean lq_gimp_filter_is_messenger (LqGimpFilter *filter);

/* Call it whenever the node of a filter is invalidated. `is_picture` is FALSE if the result is data. */
void lq_gimp_filter_follow (LqGimpFilter *filter, gboolean needs_backdrop, gboolean is_picture);

/* Call it when the node is prepared. It is drawn again if its picture depends on its place, and that is new.
 */
void lq_gimp_filter_locate (LqGimpFilter *filter);

LqGimpPlace lq_gimp_filter_place (LqGimpFilter *filter);

/* Call it for each request that is drawn, with that in the operation's coordinates. */
void lq_gimp_filter_note_drawn (LqGimpFilter *filter, const GeglRectangle *rect, gboolean uses_document);

/* GIMP repaints only where a layer has changed, and a group only if that is one of its own. This adds `rect`,
 * in the operation's coordinates, to the change that is being reported. GEGL also announces a change when a
 * group merely draws itself, so unless `is_certain`, only that part counts which GIMP reports too. */
void lq_gimp_filter_repaint (LqGimpFilter *filter, const GeglRectangle *rect, gboolean is_certain);
