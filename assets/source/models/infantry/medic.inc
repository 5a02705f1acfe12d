// A white coat under a pack as big as its bearer, marked with a green cross.
#include "common/kit.inc"

#macro Medic()
  #local Linen = Weathered(<0.85, 0.87, 0.88>, 0.08, 0, 0.1)
  #local Green = Weathered(<0.01, 0.36, 0.1>, 0, 0, 0.1)
  union {
    Legs()
    Drape(0.13, 0.125, 0.3, 0.085, 360, In("move") * 0.02, Linen)
    union {
      Trunk()
      Ball(<0, 0.345, 0.01>, <0.092, 0.095, 0.078>, Linen)
      Dome(0, 0, 0.068, 0.508, 0.58, Linen)
      Block(0, -0.145, 0.27, 0.17, 0.26, 0.6, Linen)
      Block(0, -0.145, 0.28, 0.18, 0.25, 0.32, Team)
      Slab(0, -0.145, 0.15, 0.045, 0.59, 0.604, Green)
      Slab(0, -0.145, 0.045, 0.13, 0.59, 0.605, Green)
      Slab(0, -0.21, 0.17, 0.05, 0.435, 0.485, Green)
      Slab(0, -0.21, 0.05, 0.052, 0.375, 0.545, Green)
      Slab(0, 0.082, 0.1, 0.02, 0.36, 0.392, Green)
      Slab(0, 0.082, 0.032, 0.022, 0.326, 0.426, Green)
      #for (S, -1, 1, 2) Pipe(<S * 0.15, 0.36, -0.145>, <S * 0.15, 0.5, -0.145>, 0.03, Team) #end
      #if (In("die"))
        Flail()
      #elseif (In("work"))
        #local Press = 0.035 * sin(2 * pi * Phase);
        Arm(1, <0.04, 0.36, 0.19 + Press>)
        Arm(-1, <-0.06, 0.35, 0.17 - Press>)
        Rod(<0.04, 0.37, 0.19 + Press>, <0.03, 0.37, 0.28 + Press>, 0.02, Green)
      #else
        Arm(1, <0.14, 0.28, 0.04 - Gait() * 0.08>)
        Arm(-1, <-0.14, 0.28, 0.04 + Gait() * 0.08>)
      #end
      Stoop(In("work") * (26 + 5 * cos(2 * pi * Phase)))
    }
    Topple()
  }
#end
