// A black ironclad with a pointed ram, a glowing furnace and one huge fixed gun.
#include "common/running_gear.inc"

#macro Juggernaut()
  #if (ShowsHull())
    #local Iron = Weathered(<0.05, 0.047, 0.052>, 0.22, 0.16, 0.6)
    #local Heat = (Wrecked ? 0.02 : 1);
    #local Core = Glow(<1.5, 0.3, 0.03> * Heat)
    Hull(0, -0.06, 0.98, 1.14, 0.1, 0.3, 0.07, 0.07, 0.07, 0.26, Iron)
    Hull(0, -0.08, 0.62, 0.9, 0.29, 0.42, 0.06, 0.1, 0.05, 0.15, Iron)
    #for (S, -1, 1, 2)
      Track(S * 0.33, -0.08, 0.22, 1.04, 0.17)
      union {
        Hull(0, 0, 0.13, 0.62, 0.03, 0.25, 0.035, 0, 0, 0.02, Team)
        #for (Tooth, -0.22, 0.23, 0.22) Horn(<S * 0.03, 0.11, Tooth>, 0.045, <S * 0.15, 0.06, Tooth + 0.06>, 0, Bone) #end
        rotate -y * S * 52 translate <S * 0.25, 0, 0.48>
      }
      Hull(S * 0.385, -0.08, 0.17, 0.56, 0.24, 0.36, 0.03, 0.05, 0.05, 0.03, Team)
      #for (Spike, -0.28, 0.13, 0.2) Horn(<S * 0.44, 0.24, Spike>, 0.055, <S * 0.62, 0.26, Spike - 0.04>, 0, Bone) #end
      Pipe(<S * 0.16, 0.44, -0.2>, <S * 0.11, 0.47, 0.1>, 0.028, Copper)
      Horn(<S * 0.2, 0.28, -0.5>, 0.07, <S * 0.25, 0.62, -0.58>, 0.055, Copper)
      Ball(<S * 0.25, 0.615, -0.58>, <0.043, 0.02, 0.043>, Black)
    #end
    Drum(0, -0.26, 0.21, 0.4, 0.46, Steel)
    Dome(0, -0.26, 0.17, 0.45, 0.58, Core)
    Drum(0, -0.26, 0.05, 0.56, 0.605, Gunmetal)
    #for (Bar, 30, 359, 60) Rod(Around(0, -0.26, 0.2, 0.48, Bar), Around(0, -0.26, 0.05, 0.595, Bar), 0.014, Gunmetal) #end
    Hull(0, 0.12, 0.34, 0.3, 0.38, 0.56, 0.04, 0.06, 0.02, 0.05, Team)
    Rod(<0, 0.45, 0.2>, <0, 0.45, 0.74>, 0.072, Gunmetal)
    #for (Coil, 0.33, 0.58, 0.12) Rod(<0, 0.45, Coil>, <0, 0.45, Coil + 0.04>, 0.085, Core) #end
    Horn(<0, 0.45, 0.66>, 0.08, <0, 0.45, 0.78>, 0.11, Steel)
    Rod(<0, 0.45, 0.78>, <0, 0.45, 0.783>, 0.075, Core)
  #end
#end
