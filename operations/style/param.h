/* The one declaration of a parameter. GEGL's property, the JSON reader and writer, validation, scaling, the
 * dialog's widget and the reference page are all made from it. */
#pragma once

#include "kernels/choices.h"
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

/* How code that serves every effect finds a parameter that several have. */
typedef enum
{
  LQ_ROLE_NONE,
  LQ_ROLE_GLOBAL_LIGHT,
  LQ_ROLE_LIGHT_ANGLE,
  LQ_ROLE_LIGHT_ALTITUDE,
  LQ_ROLE_INTERPOLATION,
  LQ_ROLE_SMOOTHNESS,
  LQ_ROLE_REVERSE,
  LQ_ROLE_DISTANCE, /* of a cast shape, away from the effect's angle */
  LQ_ROLE_ANGLE,    /* one that is no light's */
  LQ_ROLE_OFFSET_X, /* of a fill; the next parameter is its Y */
  LQ_ROLE_TIME,
  LQ_ROLE_LOOP,       /* the time after which the effect repeats */
  LQ_ROLE_CELL_WIDTH, /* a node's stands for the style's */
  LQ_ROLE_CELL_HEIGHT,
  LQ_ROLE_JSON,
  LQ_ROLE_ADJUSTMENT, /* an operation's change to the style that it is given */
  LQ_ROLE_SWITCH,     /* the same, for the kind of effect of the parameter's name */
  LQ_ROLE_NOTICE,     /* its label is a line for GIMP's own dialog */
  LQ_ROLE_OUTLINED,
} LqRole;

/* A NULL nick ends a list of these. */
typedef struct
{
  const char *nick;
  const char *label;
} LqChoice;

typedef struct
{
  const char *name;
  gsize offset; /* of its value in the settings */
  LqParamType type;
  LqRole role;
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
  gboolean hidden;     /* dialogs leave it out */
  gboolean style_only; /* it matters only among other effects, so an operation's own dialog hides it */
  /* When the parameter has any effect: "FLAG", "!FLAG", "CHOICE {nick, nick}" or "!CHOICE {nick}", or several
   * of them joined by " & ". This is a subset of GIMP's "visible" syntax. NULL means always. */
  const char *when;
} LqParam;

/* The largest size, in pixels, of any blur, outline or bevel. Photoshop's is 250. */
#define LQ_MAX_SIZE 1000

extern const LqChoice lq_blend_mode_choices[];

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
