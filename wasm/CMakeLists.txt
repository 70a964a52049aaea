file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
add_library(exreg_bindings OBJECT ${binding_sources})
target_link_libraries(exreg_bindings PUBLIC exreg_core)
target_compile_options(exreg_bindings PRIVATE -Oz)

function(add_module link)
  add_executable(exreg_${link})
  # The core comes first, so that where both have a copy of a template, the fast one is kept.
  target_link_libraries(exreg_${link} PRIVATE $<TARGET_OBJECTS:exreg_core> exreg_bindings embind)
  target_link_options(exreg_${link} PRIVATE ${ARGN}
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
    # TextDecoder would drop a U+FEFF at the start of a string.
    -sTEXTDECODER=0)
  set_target_properties(exreg_${link} PROPERTIES OUTPUT_NAME exreg RUNTIME_OUTPUT_DIRECTORY ${link})
endfunction()

add_module(optimised -O3)
add_module(quick -O1 --profiling-funcs)
