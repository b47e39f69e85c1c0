# A folder below `include` that no compiler searches by itself -> the headers that are kept in it.
include:
  opencv4: opencv2/
  eigen3: Eigen/ unsupported/Eigen/
  libxml2: libxml/
  freetype2: ft2build.h freetype/
  SDL2: SDL.h SDL_image.h SDL_mixer.h SDL_ttf.h
  cairo: cairo.h
  harfbuzz: hb.h
  libusb-1.0: libusb.h
  suitesparse: cholmod.h umfpack.h
