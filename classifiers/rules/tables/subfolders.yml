# A folder below `include` that no compiler searches by itself -> the headers that are kept in it.
include:
  opencv4: opencv2/
  eigen3: Eigen/ unsupported/Eigen/
  libxml2: libxml/
  freetype2: ft2build.h freetype/
  SDL2: SDL.h SDL_image.h SDL_mixer.h SDL_ttf.h SDL_net.h SDL2_gfxPrimitives.h
  cairo: cairo.h cairo-ft.h cairo-xlib.h cairo-pdf.h cairo-svg.h
  harfbuzz: hb.h hb-ft.h hb-ot.h
  fribidi: fribidi.h
  libusb-1.0: libusb.h
  suitesparse: cholmod.h umfpack.h klu.h SuiteSparseQR.hpp
  opus: opus.h opusfile.h
  libdrm: drm.h drm_fourcc.h
  hunspell: hunspell.h hunspell.hxx
  enchant-2: enchant.h
  bullet: btBulletDynamicsCommon.h btBulletCollisionCommon.h
