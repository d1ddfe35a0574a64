/* The one declaration of a parameter. GEGL's property, the JSON reader and writer, validation, scaling, the
 * dialog's widget and the reference page are all made from it. */
#pragma once

#include "style/messages.h"

typedef enum
{
  LQ_PARAM_NUMBER,
  LQ_PARAM_INTEGER,
  LQ_PARAM_SEED,
  LQ_PARAM_FLAG,
  LQ_PARAM_CHOICE,
  LQ_PARAM_COLOR,
  /* These are kept as text, because GIMP drops curves and objects. */
  LQ_PARAM_TEXT,
  LQ_PARAM_CURVE,
  LQ_PARAM_GRADIENT,
  LQ_PARAM_PATTERN,
} LqParamType;

typedef enum
{
  LQ_UNIT_NONE,
  LQ_UNIT_PIXELS,  /* follows Scale Effects */
  LQ_UNIT_ZOOM,    /* a ratio that follows Scale Effects; shown as a percentage */
  LQ_UNIT_RATIO,   /* shown as a percentage */
  LQ_UNIT_DEGREES, /* anticlockwise from the right */
  LQ_UNIT_SECONDS,
  LQ_UNIT_BOX_X, /* 0 at the left of the layer's box, 1 at its right; the next parameter is its LQ_UNIT_BOX_Y
                  */
  LQ_UNIT_BOX_Y,
} LqUnit;

/* XCF files store a choice's index, so only ever append to a list of them. A NULL nick ends the list. */
typedef struct
{
  const char *nick;
  const char *label;
} LqChoice;

typedef struct
{
  const char *name;
  LqParamType type;
  const char *label; /* untranslated */
  const char *help;  /* untranslated; may be NULL */

  double fallback;           /* the default of a number, integer, seed, flag or choice */
  const char *fallback_text; /* the default of the other types */
  double min, max;
  double slider_min, slider_max; /* both 0 if the slider spans min to max */
  LqUnit unit;
  const LqChoice *choices;
  gboolean may_be_empty; /* "" is a valid curve, gradient or pattern, and means none */

  gboolean advanced;   /* dialogs fold it away */
  gboolean style_only; /* it matters only among other effects, so an operation's own dialog hides it */
  /* When the parameter has any effect: "FLAG", "!FLAG", "CHOICE {nick, nick}" or "!CHOICE {nick}", or several
   * of them joined by " & ". This is a subset of GIMP's "visible" syntax. NULL means always. */
  const char *when;
} LqParam;

/* Each of these goes inside braces, and further members may follow: { LQ_FLAG (...), .advanced = TRUE }. */
#define LQ_PARAM(type_, name_, label_) .type = (type_), .name = (name_), .label = (label_)
#define LQ_NUMBER(name, label, fallback_, min_, max_, unit_)                                                 \
  LQ_PARAM (LQ_PARAM_NUMBER, name, label), .fallback = (fallback_), .min = (min_), .max = (max_),            \
      .unit = (unit_)
#define LQ_INTEGER(name, label, fallback_, min_, max_)                                                       \
  LQ_PARAM (LQ_PARAM_INTEGER, name, label), .fallback = (fallback_), .min = (min_), .max = (max_)
#define LQ_FLAG(name, label, fallback_)                                                                      \
  LQ_PARAM (LQ_PARAM_FLAG, name, label), .fallback = (fallback_), .max = 1
#define LQ_CHOICE(name, label, choices_, fallback_)                                                          \
  LQ_PARAM (LQ_PARAM_CHOICE, name, label), .choices = (choices_), .fallback = (fallback_)
#define LQ_COLOR(name, label, text) LQ_PARAM (LQ_PARAM_COLOR, name, label), .fallback_text = (text)
#define LQ_CURVE(name, label, text) LQ_PARAM (LQ_PARAM_CURVE, name, label), .fallback_text = (text)
#define LQ_GRADIENT(name, label, text) LQ_PARAM (LQ_PARAM_GRADIENT, name, label), .fallback_text = (text)
#define LQ_PATTERN(name, label, text) LQ_PARAM (LQ_PARAM_PATTERN, name, label), .fallback_text = (text)
#define LQ_SEED LQ_PARAM (LQ_PARAM_SEED, "seed", N_ ("Random seed")), .max = G_MAXUINT32

/* The largest size, in pixels, of any blur, outline or bevel. Photoshop's is 250. */
#define LQ_MAX_SIZE 1000
#define LQ_LENGTH(name, label, fallback)                                                                     \
  LQ_NUMBER (name, label, fallback, 0, LQ_MAX_SIZE, LQ_UNIT_PIXELS), .slider_max = 100
#define LQ_RATIO(name, label, fallback) LQ_NUMBER (name, label, fallback, 0, 1, LQ_UNIT_RATIO)
#define LQ_ANGLE(name, label, fallback)                                                                      \
  LQ_NUMBER (name, label, fallback, -360, 360, LQ_UNIT_DEGREES), .slider_min = -180, .slider_max = 180

/* The index of `nick` in any letter case, or -1. */
int lq_choice_find (const LqChoice *choices, const char *nick);
int lq_choice_count (const LqChoice *choices);

/* The range that a slider should span. */
void lq_param_slider_range (const LqParam *param, double *min, double *max);

static inline gboolean
lq_param_is_text (const LqParam *param)
{
  return param->type >= LQ_PARAM_TEXT;
}
