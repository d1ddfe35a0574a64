/* The layout of a Photoshop document (.psd or .psb): where its layers' records and blocks lie. Pixels are
 * GIMP's business and are never touched, so a mapped file of any size costs next to no memory. */
#pragma once

#include "photoshop/pattern-record.h"
#include "style/style.h"

/* The numbers of image resources. Those from 4000 to 4999 are for plug-ins, and Photoshop keeps them. */
#define LQ_PSD_LIGHT_ANGLE 1037
#define LQ_PSD_PROFILE 1039
#define LQ_PSD_LIGHT_ALTITUDE 1049
#define LQ_PSD_VERSION_INFO 1057
#define LQ_PSD_SELECTED_LAYERS 1069
#define LQ_PSD_OWN_STYLES 4765

/* The blocks that give a fill or shape layer its paint. */
#define LQ_PSD_FILLS "SoCoGdFlPtFlvscg"

/* Of a layer's flags. */
#define LQ_PSD_HIDDEN 0x02
#define LQ_PSD_MODERN 0x08 /* without it, Photoshop draws masks and effects as its version 4 did */
#define LQ_PSD_HAS_EFFECTS 0x20

typedef struct
{
  int x, y, width, height;
} LqPsdBox;

typedef struct
{
  gboolean exists, is_off;
  LqPsdBox box;
  guint8 outside; /* its value beyond the box */
  LqPart channel;
} LqPsdMask;

typedef enum
{
  LQ_PSD_LAYER,
  LQ_PSD_GROUP,        /* comes after the layers that it holds, */
  LQ_PSD_GROUP_BOTTOM, /* and this comes before them */
} LqPsdKind;

typedef struct
{
  LqPsdKind kind;
  char *name;
  guint32 id; /* 0 if it has none */
  LqPsdBox box;
  char mode[5];
  guint8 opacity, flags;
  gboolean is_clipped;

  LqPsdMask mask;
  /* A shape's outline is stored in its alpha and again as a mask, which GIMP applies. `mask` is not that one.
   */
  gboolean repeats_shape;

  /* The record, in order; its channels come after all the records. */
  LqPart head, mask_info, ranges, short_name, blocks, channels;

  /* See psd-styles.h. */
  LqStyle *style;              /* NULL for a plain layer in Normal mode */
  gboolean needs_style;        /* it holds more than the layer's mode */
  double pattern_x, pattern_y; /* where linked patterns start, from the document's corner */
  gboolean hides_effects;      /* the master switch is off */
  gboolean mask_cuts_effects;  /* instead of shaping them */
} LqPsdLayer;

typedef struct
{
  guint id;
  LqPart whole, data;
} LqPsdResource;

typedef struct
{
  GBytes *file;
  int length_size; /* of the long lengths: 8 bytes in a .psb, else 4 */
  int depth;
  LqImageMode mode;
  gboolean has_alpha; /* the composite has */
  LqPart header, blocks, composite;
  GArray *resources; /* LqPsdResource */
  GArray *layers;    /* LqPsdLayer, from the bottom up */
} LqPsd;

gboolean lq_is_psd (GBytes *file);

LqPsd *lq_psd_new (GBytes *file, GError **error);
void lq_psd_free (LqPsd *psd);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqPsd, lq_psd_free)

static inline LqPsdLayer *
lq_psd_layer (const LqPsd *psd, guint index)
{
  return &g_array_index (psd->layers, LqPsdLayer, index);
}

/* Photoshop gives each fill layer a mask that hides nothing. */
static inline gboolean
lq_psd_mask_is_blank (const LqPsdMask *mask)
{
  return !mask->exists || (mask->outside == 255 && (mask->box.width == 0 || mask->box.height == 0));
}

/* NULL if there is none. */
const LqPsdResource *lq_psd_resource (const LqPsd *psd, guint id);

/* Confines `reader` to the first block that has one of `keys`, which are four characters each. It is one of
 * the layer's, or of the document's for a NULL `layer`. FALSE if there is none. */
gboolean lq_psd_open_block (const LqPsd *psd, const LqPsdLayer *layer, const char *keys, LqReader *reader);
gboolean lq_psd_has_block (const LqPsd *psd, const LqPsdLayer *layer, const char *keys);

/* Receives row `y` of a mask, counted from its top, as big-endian samples of the document's depth. */
typedef void LqPsdRowFunc (int y, const guint8 *row, gpointer data);

/* FALSE if the data is corrupt or of a depth other than 8 or 16. */
gboolean lq_psd_read_mask (const LqPsd *psd, const LqPsdMask *mask, LqPsdRowFunc *take_row, gpointer data);
