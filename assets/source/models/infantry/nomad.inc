// A desert warrior in a peaked hood and robes, with a long, brass-bound gun.
#include "common/kit.inc"

#macro Nomad()
  #local Wool = Weathered(<0.2, 0.095, 0.04>, 0.3, 0, 0)
  #local Gun = union {
    Horn(<0, -0.02, -0.14>, 0.032, <0, 0.02, 0.02>, 0.016, Copper)
    Rod(y * 0.026, <0, 0.026, 0.42>, 0.013, Gunmetal)
    #for (Band, 0.08, 0.3, 0.1) Rod(<0, 0.024, Band>, <0, 0.024, Band + 0.025>, 0.019, Yellow) #end
    Horn(<0, 0.026, 0.39>, 0.013, <0, 0.026, 0.44>, 0.025, Yellow)
  }
  union {
    Legs()
    Drape(0.03, 0.175, 0.32, 0.085, 360, In("move") * 0.03, Wool)
    union {
      Trunk()
      Drape(0.27, 0.16, 0.48, 0.075, 360, 0, Team)
      Ball(<0, 0.505, -0.036>, <0.074, 0.078, 0.07>, Wool)
      Put(torus { 0.052, 0.016 rotate x * 96 scale <1, 1.12, 1> translate <0, 0.503, 0.026> }, Wool)
      Horn(<0, 0.52, -0.05>, 0.06, <0, 0.58, -0.17>, 0.004, Wool)
      Ball(<0, 0.464, 0.03>, <0.052, 0.026, 0.044>, Sacking)
      Pipe(<0.04, 0.44, -0.07>, <0.07 + Gait() * 0.03, 0.3 + In("move") * 0.08, -0.18>, 0.02, Bone)
      #if (Portrait)
        #for (S, -1, 1, 2) Ball(<S * 0.022, 0.502, 0.058>, <0.015, 0.009, 0.01>, Cyan) #end
      #end
      Wield(Gun, 0.44, (Portrait ? <-22, -62, 0> : <-66, -20, 0>))
      Stoop(-Recoil() * 250)
    }
    Topple()
  }
#end
