#pragma once

#include "kernels/choices.h"

/* clang-format off */
#define LQ_LAVA_KINDS(C) \
  C (LQ_LAVA_CRUST, "lava", N_ ("Lava")) C (LQ_LAVA_FIRE, "fire", N_ ("Fire")) \
  C (LQ_LAVA_PLASMA, "plasma", N_ ("Plasma"))
LQ_DECLARE_CHOICES (LqLavaKind, LQ_LAVA_KINDS);
/* clang-format on */
