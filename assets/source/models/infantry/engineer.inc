// A technician with a satchel, a hoop aerial and a glowing tablet.
#include "common/kit.inc"

#macro Tablet()
  Block(0, 0, 0.2, 0.14, 0, 0.02, Gunmetal)
  #if (In("work") & mod(Frame, 2) = 1) Slab(0, 0, 0.17, 0.11, -0.002, 0.023, Flash)
  #else Slab(0, 0, 0.17, 0.11, -0.002, 0.023, Cyan) #end
#end

#macro Engineer()
  union {
    Legs()
    union {
      Trunk()
      Drum(0, 0, 0.06, 0.515, 0.56, Team)
      Slab(0, 0.07, 0.085, 0.06, 0.52, 0.53, Gunmetal)
      Rod(<-0.07, 0.495, 0>, <0.07, 0.495, 0>, 0.026, Gunmetal)
      Block(0.145, -0.02, 0.09, 0.18, 0.14, 0.27, Copper)
      Block(0.145, -0.02, 0.098, 0.185, 0.23, 0.285, Sacking)
      Pipe(<0.13, 0.28, 0.05>, <-0.06, 0.43, 0.06>, 0.012, Copper)
      Block(0, -0.085, 0.11, 0.06, 0.31, 0.44, Steel)
      union {
        Rod(<0, 0, 0>, y * 0.2, 0.01, Gunmetal)
        Put(torus { 0.062, 0.012 rotate x * 55 translate <0, 0.25, -0.03> }, Bone)
        // At full height, the aerial would leave little of the portrait to him.
        #if (Portrait) scale 0.7 rotate z * 30 translate -y * 0.04 #end
        translate <-0.04, 0.42, -0.1>
      }
      #if (In("die"))
        Flail()
      #else
        #local Tap = In("work") * sin(2 * pi * Phase);
        Arm(-1, <-0.07, 0.33, 0.17>)
        #if (In("work")) Arm(1, <0.02 + 0.04 * Tap, 0.43 - 0.04 * abs(Tap), 0.17>)
        #else Arm(1, <0.08, 0.34, 0.15>) #end
        union { Tablet() #if (Portrait) scale 0.7 rotate x * 55 #else rotate -x * 15 #end translate <-0.01, 0.36, 0.2> }
      #end
      Stoop(In("work") * 14)
    }
    Topple()
  }
#end
