// A low concrete fort in the shape of a star, with firing slits and a camouflaged roof.
#include "common/fittings.inc"

#macro Bunker()
  Site(2, 2, 0.36, <-0.5, 0.3, -0.55>, <0.35, 0.34, 0.15>)
  #local Camouflage = Patterned(pigment {
    bozo turbulence 0.5 scale 0.13
    color_map {
      [0.4 rgb <0.06, 0.07, 0.03>] [0.4 rgb <0.17, 0.15, 0.06>]
      [0.58 rgb <0.17, 0.15, 0.06>] [0.58 rgb <0.38, 0.28, 0.14>]
    }
  }, 0)
  // Two squares, of which one stands on its point.
  #for (Turn, 0, 45, 45)
    #local Side = 1.34;
    #local Up = Turn / 9000;
    union {
      Hull(0, 0, Side, Side, Floor, 0.17 + Up, 0.06, 0.06, 0.06, 0.02, Concrete)
      Hull(0, 0, Side - 0.17, Side - 0.17, 0.16, 0.27, 0, 0, 0, 0.02, Black)
      Hull(0, 0, Side - 0.14, Side - 0.14, 0.26, 0.33 + Up, 0.03, 0.03, 0.03, 0.02, Team)
      Hull(0, 0, Side - 0.34, Side - 0.34, 0.32, 0.4 + Up, 0.06, 0.06, 0.06, 0.02, Camouflage)
      #for (Point, 45, 359, 90)
        Rod(Around(0, 0, 0.82, 0.15, Point), Around(0, 0, 0.81, 0.27, Point), 0.035, Concrete)
      #end
      rotate y * Turn
    }
  #end
  #for (Gun, 22.5, 359, 45) Rod(Around(0, 0, 0.5, 0.22, Gun), Around(0, 0, 0.88, 0.22, Gun), 0.02, Gunmetal) #end
  Drum(0, 0, 0.2, 0.39, 0.44, Concrete)
  Drum(0, 0, 0.16, 0.43, 0.48, Black)
  Dome(0, 0, 0.18, 0.48, 0.55, Steel)
  #for (East, -1, 1, 2) #for (North, -1, 1, 2)
    Sandbags(<East * 0.87, 0, North * 0.87>, <East * 0.4, 0, North * 0.87>)
    Sandbags(<East * 0.87, 0, North * 0.79>, <East * 0.87, 0, North * 0.4>)
  #end #end
  Aerial(0.28, 0.28, 0.39, 0.66)
#end
