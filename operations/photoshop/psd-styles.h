/* The styles in a Photoshop document.
 *
 * Where Photoshop's blocks cannot hold all of a style, its JSON goes into a resource of ours as well. That is
 * a list of a layer's id, the SHA-256 of its effects descriptor and counted JSON, which counts only while the
 * two match. */
#pragma once

#include <babl/babl.h>
#include <gio/gio.h>

#include "photoshop/psd.h"

#define LQ_PSD_DIGEST_SIZE 32

/* Fills in what each layer says of its style. Adds a line to `notes` for each layer of which something is
 * lost. */
gboolean lq_psd_read_styles (LqPsd *psd, GString *notes, GError **error);

gboolean lq_psd_draws_effects (const LqPsdLayer *layer);

/* As lq_asl_read, with a style for each layer that has effects, from the top down and under the layer's name.
 */
GPtrArray *lq_psd_read (GBytes *file, const char *name, GString *notes, GError **error);

/* The space of the document's profile, or NULL for sRGB. */
const Babl *lq_psd_space (const LqPsd *psd);

/* Copies a document that has no styles and no blocks of its own, such as GIMP's, with the styles that its
 * layers have been given. Their flags may have changed, and layers may be gone. `icc` replaces its profile
 * unless it is NULL. */
gboolean lq_psd_write (LqPsd *psd, GBytes *icc, GOutputStream *stream, GString *notes, GError **error);

void lq_psd_digest (gconstpointer data, gsize size, guint8 digest[LQ_PSD_DIGEST_SIZE]);
