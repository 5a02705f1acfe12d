// A six-wheeled lorry with four guns aimed at the sky from a round nest of yellow and black.
#include "common/flak.inc"

#macro FlakTruck()
  #if (ShowsHull())
    Block(0, 0, 0.24, 0.94, 0.08, 0.17, Gunmetal)
    Block(0, -0.13, 0.4, 0.68, 0.19, 0.22, Decking)
    Drum(0, 0, 0.335, 0.19, 0.226, Gunmetal)
    #for (Plate, 0, 11)
      union {
        #if (mod(Plate, 2)) Block(0, 0.315, 0.18, 0.075, 0.19, 0.27, Gunmetal)
        #else Block(0, 0.315, 0.18, 0.075, 0.19, 0.275, Yellow) #end
        rotate y * 30 * Plate
      }
    #end
    Hull(0, 0.44, 0.38, 0.24, 0.14, 0.26, 0.01, 0.02, 0, 0.03, Bone)
    Hull(0, 0.435, 0.35, 0.21, 0.25, 0.315, 0.02, 0.05, 0, 0.02, Glass)
    Block(0, 0.41, 0.33, 0.17, 0.305, 0.335, Team)
    Block(0, 0.565, 0.4, 0.035, 0.09, 0.14, Hazard)
    Block(0, -0.43, 0.38, 0.15, 0.22, 0.265, Team)
    #for (S, -1, 1, 2)
      Wheel(S * 0.23, 0.4, 0.095, 0.1)
      Wheel(S * 0.23, -0.12, 0.095, 0.1)
      Wheel(S * 0.23, -0.35, 0.095, 0.1)
      Rod(<S * 0.2, 0.14, 0.02>, <S * 0.2, 0.14, 0.18>, 0.045, Steel)
    #end
    Headlamps(0.13, 0.19, 0.555)
  #end
  #if (ShowsTurret())
    union { union { QuadGuns() translate y * 0.225 } TurretSeat() }
    ShadeDeck(0.226, 0.27)
  #end
#end
