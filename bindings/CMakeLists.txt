# The WebAssembly modules. Each is written to generated/ in the build folder with its loader, and with the
# TypeScript that scripts/wasm makes of its declarations.

# The loader's stand-ins in runtime/ know this release's private names.
set(tested_emscripten 4.0.9)
if(NOT EMSCRIPTEN_VERSION VERSION_EQUAL tested_emscripten)
  message(FATAL_ERROR "Flagfall needs Emscripten ${tested_emscripten}, not ${EMSCRIPTEN_VERSION}. "
                      "`npm run build` installs it.")
endif()

find_program(NODE node REQUIRED)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(generator ${PROJECT_SOURCE_DIR}/scripts/wasm)
file(GLOB generator_files CONFIGURE_DEPENDS ${generator}/*.js)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.hpp *.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/boundary)

function(flagfall_module name)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  add_executable(${name} ${here}/runtime/wire.cpp ${ARGN})
  set_property(GLOBAL APPEND PROPERTY flagfall_modules ${name})
  flagfall_warnings(${name})
  target_include_directories(${name} PRIVATE ${here})
  target_link_libraries(${name} PRIVATE flagfall)
  add_dependencies(${name} pack unpack)
  set(pre_js ${here}/runtime/precompiled.pre.js)
  set(js_library ${here}/runtime/unused.lib.js)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/generated
                                           LINK_DEPENDS "${pre_js};${js_library};${generator_files};$<TARGET_FILE:pack>")
  target_link_options(${name} PRIVATE
    -lembind -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check --emit-symbol-map
    -sMODULARIZE -sEXPORT_ES6 -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    -sEXPORTED_RUNTIME_METHODS=HEAPU8
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sMALLOC=emmalloc
    "SHELL:--pre-js ${pre_js}" "SHELL:--js-library ${js_library}" "SHELL:--emit-tsd ${name}.d.ts")
  add_custom_command(TARGET ${name} POST_BUILD
                     COMMAND ${NODE} ${generator}/finish.js ${PROJECT_BINARY_DIR} ${name} ${binaryen}/bin)
endfunction()

# Adds a folder's files to a module: HOT ones built for speed, and COLD ones for size. Each is compiled inside
# a generated file that puts its calls on the wire.
function(flagfall_bindings module)
  cmake_parse_arguments(ARG "" "" "HOT;COLD" ${ARGN})
  foreach(file ${ARG_HOT} ${ARG_COLD})
    cmake_path(ABSOLUTE_PATH file NORMALIZE OUTPUT_VARIABLE source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    string(MAKE_C_IDENTIFIER ${module}_${path} unit)
    set(unit ${PROJECT_BINARY_DIR}/boundary/${unit}.cpp)
    target_sources(${module} PRIVATE ${unit})
    set_property(TARGET ${module} APPEND PROPERTY flagfall_sources ${source})
    set_property(TARGET ${module} APPEND PROPERTY flagfall_units ${unit})
    set_property(SOURCE ${unit} TARGET_DIRECTORY ${module} PROPERTY GENERATED ON)
    if(file IN_LIST ARG_COLD)
      set_property(SOURCE ${unit} TARGET_DIRECTORY ${module} PROPERTY COMPILE_OPTIONS -Oz)
    endif()
  endforeach()
endfunction()

flagfall_module(core)
# scripts/wasm/constants.js needs each constant in a place of its own, a map of those, and addresses that few
# other numbers in the code look like.
target_link_options(core PRIVATE LINKER:-O0,--Map=${PROJECT_BINARY_DIR}/boundary/core.map -sGLOBAL_BASE=331776)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

get_property(modules GLOBAL PROPERTY flagfall_modules)
foreach(module ${modules})
  get_property(sources TARGET ${module} PROPERTY flagfall_sources)
  get_property(units TARGET ${module} PROPERTY flagfall_units)
  set(table ${PROJECT_BINARY_DIR}/boundary/${module}_table.cpp)
  target_sources(${module} PRIVATE ${table})
  set_property(SOURCE ${table} TARGET_DIRECTORY ${module} PROPERTY GENERATED ON)
  set(stamp ${PROJECT_BINARY_DIR}/boundary/${module}.stamp)
  list(JOIN sources "\n" lines)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/boundary/${module}.txt CONTENT "${lines}\n")
  add_custom_command(OUTPUT ${stamp} BYPRODUCTS ${units} ${table}
                     COMMAND ${NODE} ${generator}/declare.js ${PROJECT_BINARY_DIR} ${module}
                     COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
                     DEPENDS ${sources} ${headers} ${generator_files} ${PROJECT_BINARY_DIR}/boundary/${module}.txt)
  add_custom_target(${module}-declarations DEPENDS ${stamp})
  add_dependencies(${module} ${module}-declarations)
endforeach()
