/* Photoshop files in the forms that our own export never writes, for tests and as seeds for fuzzing. */
#pragma once

#include "effects/bevel/params.h"
#include "effects/color-overlay/params.h"
#include "effects/drop-shadow/params.h"
#include "effects/gradient-overlay/params.h"
#include "effects/outline/params.h"
#include "effects/pattern-overlay/params.h"
#include "effects/satin/params.h"
#include "photoshop/descriptor.h"
#include "photoshop/pattern-record.h"
#include "style/style.h"

#define EFFECT_OF(Type, style, index) ((Type *) (style)->effects->pdata[index])

#define SAMPLE_PATTERN_ID "sample"

/* A tile whose left half has one value in each plane and whose right half has another. */
typedef struct
{
  LqImageMode mode;
  int depth;
  gboolean packed;
  int width, height; /* the width is a multiple of 16 */
  int n_planes;
  gboolean has_alpha;        /* the last plane is alpha */
  guint32 left[5], right[5]; /* as stored; at depth 1, a byte of eight pixels */
} SamplePattern;

/* Entry i of an indexed sample's palette is (i, 255 - i, 7). */
void sample_write_pattern (GString *records, const SamplePattern *pattern, const char *id);

/* A style's descriptor with one empty effect, which is returned in `effect`. */
LqItem *sample_settings (const char *effect_key, LqItem **effect);
void sample_refer_to_pattern (LqItem *effect, const char *id);
void sample_add_noise_gradient (LqItem *parent, const char *model);

/* `count` styles with the same settings, named "$$$/Styles/Key=Style 0" and so on. `records` may be NULL. */
GBytes *sample_asl (const GString *records, const LqItem *settings, int count);
GBytes *sample_pattern_asl (const SamplePattern *pattern, int count);

/* "Fire", from the foreground color through red to the background color, and "Static", a noise gradient. */
GBytes *sample_grd (void);

/* Version 3: two named "Custom", from orange through a Pantone color and a grey to the background color. The
 * second is 20% opaque. */
GBytes *sample_old_grd (void);

GBytes *sample_pat (const SamplePattern *patterns, int count);

/* All ten effects at values that Photoshop can express. */
LqStyle *sample_style (void);

/* One style as a library. */
GBytes *sample_export (const LqStyle *style, GString *notes);
