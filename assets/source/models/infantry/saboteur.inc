// A slim figure in black, crouching under a round bomb.
#include "common/kit.inc"

#macro Saboteur()
  #local Day = texture { Fatigues }
  #declare Fatigues = texture { Rubber }
  #local Crouch = (In("die") | Portrait ? 0 : 1);
  union {
    union { Legs() scale <0.9, 1 - 0.28 * Crouch, 1 + 0.2 * Crouch> }
    union {
      Ball(y * 0.34, <0.07, 0.125, 0.055>, Rubber)
      Ball(<0, 0.5, -0.01>, 0.052, Rubber)
      #if (Portrait) Ball(<0, 0.48, 0.012>, 0.038, Skin) Ring(y * 0.45, 0.04, 0.02, Team) #end
      Put(torus { 0.07, 0.014 scale <1.35, 1, 0.8> rotate z * 50 translate y * 0.35 }, Copper)
      #for (S, -1, 1, 2) Ball(<S * 0.022, 0.53 - 0.018 * Portrait, 0.022 + 0.014 * Portrait>, 0.014, Cyan) #end
      union {
        Ball(<0, 0, 0>, 0.125, Gunmetal)
        Put(torus { 0.104, 0.032 rotate z * 90 }, Team)
        Rod(-z * 0.11, -z * 0.16, 0.034, Steel)
        #if (mod(Frame, 2) = 0) Ball(-z * 0.17, 0.026, Alarm) #end
        // The portrait holds the bomb up, since on his back it would hide him.
        #if (Portrait) rotate x * 90 rotate y * 55 scale 0.66 translate <-0.16, 0.44, 0.1>
        #else translate <0, 0.36, -0.16> #end
      }
      union {
        #if (In("die"))
          Flail()
        #elseif (In("work"))
          #local Twist = 0.04 * sin(2 * pi * Phase);
          Arm(1, <0.05, 0.46 + Twist, 0.19>)
          Arm(-1, <-0.05, 0.46 - Twist, 0.19>)
          Ball(<0, 0.47, 0.22>, 0.035, Red)
        #elseif (Portrait)
          Arm(1, <0.15, 0.28, 0.04>)
          Arm(-1, <-0.2, 0.35, 0.1>)
        #else
          Arm(1, <0.15, 0.38 - Gait() * 0.07, 0.14>)
          Arm(-1, <-0.15, 0.38 + Gait() * 0.07, 0.14>)
        #end
        scale <0.75, 1, 0.9>
      }
      Stoop(Crouch * 44 + In("work") * 12)
      translate -y * 0.07 * Crouch
    }
    Topple()
  }
  #declare Fatigues = texture { Day }
#end
