# `pack` runs in Node at build time. unpack.wasm ships, with no loader.
add_executable(pack pack.cpp steps.cpp)
target_link_options(pack PRIVATE -flto -fno-exceptions -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH
                                 -sMALLOC=emmalloc)
set_target_properties(pack PROPERTIES SUFFIX .cjs)

add_executable(unpack unpack.cpp)
target_compile_options(unpack PRIVATE -Os)
target_link_options(unpack PRIVATE -Os -flto -fno-exceptions --no-entry -sSTACK_SIZE=1024 -sINITIAL_HEAP=0 -sMALLOC=none
                                   -sEXPORTED_FUNCTIONS=_begin_part,_read_run)
set_target_properties(unpack PROPERTIES SUFFIX .wasm)

foreach(program pack unpack)
  target_compile_features(${program} PRIVATE cxx_std_23)
  flagfall_warnings(${program})
  target_link_options(${program} PRIVATE -Wno-version-check)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
endforeach()
