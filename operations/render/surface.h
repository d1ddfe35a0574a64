/* The layer as a surface: fields of normals, as kernels/surface.h describes them. They may be at a coarse
 * level. */
#pragma once

#include "render/fields.h"
#include "style/surface-controls.h"

/* The surface that the controls ask for. Brightness is that of `picture`, at any level.
 * With `wraps` the layer is one tile of many. A silhouette is inflated at the finest level that has at most
 * `max_pixels`, and every pixel of it depends on the whole layer. */
LqField *lq_surface (LqPlan *plan, const LqSurfaceControls *controls, LqField *picture, gboolean wraps,
                     gint64 max_pixels);

/* The normal map of a surface, with the layer's alpha. */
LqField *lq_normal_map (LqPlan *plan, const LqSurfaceControls *controls, LqField *normals);
